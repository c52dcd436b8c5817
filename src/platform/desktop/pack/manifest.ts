/** What says that the pack was made from the source as it is now. */
import { join } from "node:path";
import { exists } from "../store/files.ts";

/** The project's folder, with a separator at its end. */
export const ROOT: string = join(import.meta.dirname!, "../../../../");
export const FOLDER: string = join(ROOT, ".pack");
export const MANIFEST: string = join(FOLDER, "manifest.json");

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

/** The script to import, unless the pack is not whole, or a file that it was made from has changed or gone. */
export function currentEntry(): string | undefined {
  try {
    const { root, scripts, stamps }: Manifest = JSON.parse(Deno.readTextFileSync(MANIFEST));
    const isCurrent = root === ROOT && Object.keys(stamps).every((path) => stampOf(path) === stamps[path]);
    const isWhole = scripts.every((name) => exists(join(FOLDER, name)));
    return isCurrent && isWhole ? import.meta.resolve(`../../../../.pack/${scripts[0]}`) : undefined;
  } catch {
    return undefined;
  }
}
