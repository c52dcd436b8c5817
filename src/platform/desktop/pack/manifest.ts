/** What says that the pack was made from the source as it is now. */

/** The project's folder. Named as other files are, it would all be embedded in the binary. */
export const ROOT = new URL(import.meta.resolve("../../../../"));
export const FOLDER = new URL(".pack/", ROOT);
export const MANIFEST = new URL("manifest.json", FOLDER);

export interface Manifest {
  /** A copy of the project has the pack of its original, which is not its own. */
  readonly root: string;
  /** The script to import, in the pack's folder. */
  readonly entry: string;
  /** Every file that it was made from, by its path. */
  readonly stamps: Readonly<Record<string, string>>;
}

/** Unpacking or copying can set `mtime` back. It cannot so set `ctime`, but Deno gives that only to the second. */
export function stampOf(path: string): string {
  const { mtime, ctime, size } = Deno.statSync(path);
  return `${mtime?.getTime()} ${ctime?.getTime()} ${size}`;
}

/** The pack's script, unless there is none, or a file that it was made from has changed or gone. */
export function currentEntry(): URL | undefined {
  try {
    const { root, entry, stamps }: Manifest = JSON.parse(Deno.readTextFileSync(MANIFEST));
    const isCurrent = root === ROOT.href && Object.keys(stamps).every((path) => stampOf(path) === stamps[path]);
    return isCurrent ? new URL(entry, FOLDER) : undefined;
  } catch {
    return undefined;
  }
}
