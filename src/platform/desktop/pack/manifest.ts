/** What says that the pack was made from the source as it is now. */
import { exists } from "../store/files.ts";

/** The project's folder. It is found by `resolve`, as the binary embeds whatever is named beside `import.meta.url`. */
export const ROOT = new URL(".", import.meta.resolve("../../../../deno.json"));
export const FOLDER = new URL(".pack/", ROOT);
export const MANIFEST = new URL("manifest.json", FOLDER);

export interface Manifest {
  /** A copy of the project has the pack of its original, which is not its own. */
  readonly root: string;
  /** Their names in the pack's folder. The first is the one to import. */
  readonly scripts: readonly string[];
  /** Every file that it was made from, by its path. */
  readonly stamps: Readonly<Record<string, string>>;
}

/** Unpacking or copying can set `mtime` back. It cannot so set `ctime`, but Deno gives that only to the second. */
export function stampOf(path: string): string {
  const { mtime, ctime, size } = Deno.statSync(path);
  return `${mtime?.getTime()} ${ctime?.getTime()} ${size}`;
}

/** The pack's script, unless the pack is not whole, or a file that it was made from has changed or gone. */
export function currentEntry(): URL | undefined {
  try {
    const { root, scripts, stamps }: Manifest = JSON.parse(Deno.readTextFileSync(MANIFEST));
    const isCurrent = root === ROOT.href && Object.keys(stamps).every((path) => stampOf(path) === stamps[path]);
    const files = scripts.map((name) => new URL(name, FOLDER));
    return isCurrent && files.every(exists) ? files[0] : undefined;
  } catch {
    return undefined;
  }
}
