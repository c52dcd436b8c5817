/** Files that the user names on the command line. */
import { Buffer } from "node:buffer";
import { resolve } from "node:path";
import { checkReplaceable, replaceFile } from "../platform/desktop/store/replace_file.ts";
import { BadInput } from "../record/bad_input.ts";

/** `deno task` moves to the project's root, and leaves where the command was typed in INIT_CWD. */
export function userPath(path: string): string {
  // Other launchers set INIT_CWD too and leave it behind, so it counts only when this has really been moved.
  const inProjectRoot = resolve(import.meta.dirname ?? "", "../..") === Deno.cwd();
  return resolve((inProjectRoot && Deno.env.get("INIT_CWD")) || ".", path);
}

function describe(error: unknown): string {
  if (error instanceof Deno.errors.NotFound) return "no such file or folder";
  if (error instanceof Deno.errors.IsADirectory) return "it is a folder";
  if (error instanceof Deno.errors.PermissionDenied) return "permission denied";
  return (error as Error).message.replace(/ \(os error.*/s, "");
}

/** Reads a file, or standard input for "-", and stops as soon as it is known to be too large. */
export async function readUserFile(path: string, mostBytes: number): Promise<Uint8Array> {
  const tooLarge = new BadInput(`${nameOf(path)}: is larger than the limit of ${mostBytes / 2 ** 20} MiB`);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  try {
    if (path !== "-" && Deno.statSync(userPath(path)).size > mostBytes) throw tooLarge;
    for await (const chunk of (path === "-" ? Deno.stdin : Deno.openSync(userPath(path))).readable) {
      if ((bytes += chunk.length) > mostBytes) throw tooLarge;
      chunks.push(chunk);
    }
  } catch (error) {
    throw error === tooLarge ? error : new BadInput(`${nameOf(path)}: cannot be read: ${describe(error)}`);
  }
  return Buffer.concat(chunks);
}

function writing(path: string, write: (fullPath: string) => void): void {
  try {
    write(userPath(path));
  } catch (error) {
    const { NotFound, IsADirectory, NotADirectory } = Deno.errors;
    const wrongPath = [NotFound, IsADirectory, NotADirectory].some((kind) => error instanceof kind);
    throw new (wrongPath ? BadInput : Error)(`${path}: cannot be written: ${describe(error)}`);
  }
}

export function writeUserFile(path: string, bytes: Uint8Array): void {
  checkWritable(path);
  writing(path, (fullPath) => replaceFile(fullPath, bytes));
}

/** Fails as writing would, and changes nothing. */
export function checkWritable(path: string): void {
  writing(path, checkReplaceable);
}

export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}
