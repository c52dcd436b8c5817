/** Writing a file whole or not at all, whatever crash, signal or full disk comes in between. */
import { dirname, join, resolve } from "node:path";
import { statOf } from "./files.ts";

/** Where `path` leads, even by a link to a file that is yet to be made. */
function targetOf(path: string): string {
  try {
    return Deno.realPathSync(path);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    const isLink = statOf(path, Deno.lstatSync)?.isSymlink;
    return isLink ? targetOf(resolve(Deno.realPathSync(dirname(path)), Deno.readLinkSync(path))) : path;
  }
}

/** Until its folder is on the disk, a power cut can undo a renaming. */
function syncFolder(folder: string): void {
  try {
    using opened = Deno.openSync(folder);
    opened.syncSync();
  } catch {
    // Windows and some file systems cannot, and the file is whole either way.
  }
}

/** Runs `work` with the file that `path` leads to, and a name beside it that is gone again afterwards. */
function withDraft(path: string, work: (draft: string, target: string) => void): void {
  const target = targetOf(path);
  const draft = join(dirname(target), `.windfall-${Deno.pid}.tmp`);
  try {
    work(draft, target);
  } finally {
    if (statOf(draft)) Deno.removeSync(draft);
  }
}

/** A device or a pipe, such as /dev/null, holds nothing to lose and must never be renamed over. */
function isStream(found?: Deno.FileInfo): boolean {
  return found !== undefined && !found.isFile && !found.isDirectory;
}

/** Writes beside the file and then renames. A link stays a link, and a private file private. */
export function replaceFile(path: string, bytes: Uint8Array): void {
  const old = statOf(path);
  if (isStream(old)) return Deno.writeFileSync(path, bytes);
  withDraft(path, (draft, target) => {
    {
      const mode = old?.mode ?? undefined;
      using file = Deno.openSync(draft, { write: true, create: true, mode });
      Deno.writeFileSync(draft, bytes, { mode });
      file.syncSync();
    }
    Deno.renameSync(draft, target);
    syncFolder(dirname(target));
  });
}

/** Throws if `path` is a folder, is read-only, or has no folder that can be written. Changes nothing. */
export function checkReplaceable(path: string): void {
  if (isStream(statOf(path))) return;
  try {
    Deno.openSync(path, { write: true }).close();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
  withDraft(path, (draft) => Deno.createSync(draft).close());
}
