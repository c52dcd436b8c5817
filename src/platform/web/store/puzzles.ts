/** The player's own puzzles in the browser's local storage, as the same text that the desktop keeps in files. */
import type { PuzzleFiles } from "../../../app/own_puzzles.ts";

const PREFIX = "windfall-puzzle/";

export const STORED_PUZZLES: PuzzleFiles = {
  names: () =>
    Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key.endsWith(".json"))
      .map((key) => key.slice(PREFIX.length)),
  read(name): Uint8Array | undefined {
    const text = localStorage.getItem(PREFIX + name);
    return text === null ? undefined : new TextEncoder().encode(text);
  },
  write: (name, text) => localStorage.setItem(PREFIX + name, text),
  remove: (name) => localStorage.removeItem(PREFIX + name),
};
