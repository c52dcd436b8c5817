/** The GLFW file that dwm unpacks. dwm trusts any file of that name, and loading half of one kills the process. */
import { join } from "node:path";
import { exists } from "../store/files.ts";

/** Deno's cache folder, as dwm works it out. */
function cacheFolder(): string {
  const { DENO_DIR, HOME, XDG_CACHE_HOME, LOCALAPPDATA, USERPROFILE } = Deno.env.toObject();
  if (DENO_DIR) return DENO_DIR;
  const caches = Deno.build.os === "windows"
    ? LOCALAPPDATA ?? USERPROFILE
    : Deno.build.os === "darwin"
    ? HOME && join(HOME, "Library", "Caches")
    : XDG_CACHE_HOME ?? (HOME && join(HOME, ".cache"));
  return caches ? join(caches, "deno") : ".deno";
}

/** dwm neither says where it unpacks to, nor makes the folder. */
export function unpackedPath(): string {
  Deno.mkdirSync(cacheFolder(), { recursive: true });
  const suffix = Deno.build.os === "windows" ? "dll" : Deno.build.os === "darwin" ? "dylib" : "so";
  return join(cacheFolder(), `glfw3_v3-4-0.${suffix}`);
}

/**
 * Runs `load`, which unpacks the file if it is missing. Once that has worked, an empty file beside it vouches for that
 * size. Whatever is not vouched for is removed first.
 */
export async function withWholeFile<Loaded>(path: string, load: () => Promise<Loaded>): Promise<Loaded> {
  const voucher = (): string => `${path}.whole-at-${Deno.statSync(path).size}`;
  if (exists(path) && !exists(voucher())) Deno.removeSync(path);
  try {
    const loaded = await load();
    if (!exists(voucher())) Deno.createSync(voucher()).close();
    return loaded;
  } catch (error) {
    if (exists(path)) Deno.removeSync(path); // A power cut can leave the right size with the wrong bytes.
    throw error;
  }
}
