/** The player's own puzzles, as a folder of game files. */
import { join } from "node:path";
import type { PuzzleFiles } from "../../../app/own_puzzles.ts";
import { exists } from "./files.ts";
import { inPlainWords, readPlainFile } from "./read_file.ts";
import { replaceFile } from "./replace_file.ts";

/** Every file is read to make the list. This holds the longest queue that a game file may have. */
const MOST_BYTES = 8 * 2 ** 20;
/** Not the hidden files that macOS leaves beside copied ones. */
const LISTED = /^[^.].*\.json$/is;

export function openPuzzleFolder(folder: string): PuzzleFiles {
  const everyName = (): string[] => Array.from(Deno.readDirSync(folder), ({ name }) => name);
  return {
    names: () => exists(folder) ? inPlainWords(everyName).filter((name) => LISTED.test(name)) : [],
    read: (name) => exists(join(folder, name)) ? readPlainFile(join(folder, name), MOST_BYTES) : undefined,
    write: (name, text) =>
      inPlainWords(() => {
        Deno.mkdirSync(folder, { recursive: true });
        replaceFile(join(folder, name), new TextEncoder().encode(text));
      }),
    remove: (name) => inPlainWords(() => Deno.removeSync(join(folder, name))),
  };
}
