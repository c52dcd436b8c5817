/** Finds the pack, or makes it. The window's hundreds of modules load sooner, and hold less memory, as a few. */
import { checkReplaceable } from "../store/replace_file.ts";
import { currentEntry, FOLDER, MANIFEST, ROOT } from "./manifest.ts";

function pack(): string | undefined {
  try {
    Deno.mkdirSync(FOLDER, { recursive: true });
    checkReplaceable(MANIFEST); // So that no start waits for a build that cannot be kept.
    const args = ["run", "--quiet", "--allow-all", "--config=deno.json", import.meta.resolve("./build.ts")];
    new Deno.Command(Deno.execPath(), { args, cwd: ROOT, env: { DENO_NO_UPDATE_CHECK: "1" } }).outputSync();
    return currentEntry();
  } catch {
    return undefined;
  }
}

/** The pack of `cli/open.ts`, made first if it is out of date. Nothing if it cannot be: the source then runs as it is. */
export function packedGame(): string | undefined {
  return Deno.build.standalone ? undefined : currentEntry() ?? pack();
}
