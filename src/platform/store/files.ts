/** Writing files so that a crash or a full disk never costs what was there. */
import { dirname } from "node:path";

/** Tells the player of trouble with stored data. */
export type Warn = (words: string) => void;

export function causeOf(error: unknown): string {
  return (error as Error).message.replace(/ \(os error.*/s, "").toLowerCase();
}

/** Writes beside the file and then renames, which either happens whole or not at all. */
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.${Deno.pid}.tmp`;
  Deno.mkdirSync(dirname(path), { recursive: true });
  try {
    Deno.writeTextFileSync(draft, text);
    using file = Deno.openSync(draft, { write: true });
    file.syncSync();
  } catch (error) {
    if (exists(draft)) Deno.removeSync(draft);
    throw error;
  }
  Deno.renameSync(draft, path);
}

export function exists(path: string): boolean {
  try {
    return Boolean(Deno.statSync(path));
  } catch {
    return false;
  }
}

/** Renames a file, and those that go with it by these endings, to a name that is free. Answers that name. */
export function setAside(path: string, companions: readonly string[] = []): string {
  let count = 1;
  while (exists(`${path}.damaged-${count}`)) count++;
  const aside = `${path}.damaged-${count}`;
  for (const ending of ["", ...companions]) if (exists(path + ending)) Deno.renameSync(path + ending, aside + ending);
  return aside;
}
