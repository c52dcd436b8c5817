/** The player's own puzzles, which are ordinary game files. */
import { decodeText } from "../record/decode.ts";
import type { Game } from "../record/game.ts";
import { readOneGame } from "../record/shared_text.ts";
import { clipped, oneLine } from "../record/text.ts";

/** Where they are kept. A call that fails throws an error whose message is the cause, in words for a player. */
export interface PuzzleFiles {
  /** Only those that end in ".json". */
  names(): string[];
  /** Nothing if there is no such file. */
  read(name: string): Uint8Array | undefined;
  /** Whole or not at all. `name` is one of `names` or of the game's own making, and never a player's text. */
  write(name: string, text: string): void;
  remove(name: string): void;
}

/** What the editor last held. It is kept with the puzzles, under a name that is not listed. */
export const DRAFT_NAME = "draft";

export type OwnPuzzle =
  & { readonly name: string; readonly title: string }
  & ({ readonly game: Game } | { readonly game?: undefined; readonly fault: string });

export function causeIn(error: unknown): string {
  return oneLine((error as Error).message);
}

export function readOwnPuzzle(files: PuzzleFiles, name: string): OwnPuzzle | undefined {
  const title = clipped(oneLine(name), 40);
  try {
    const bytes = files.read(name), game = bytes && readOneGame(decodeText(bytes));
    return game && { name, title: game.puzzle?.title ?? title, game };
  } catch (error) {
    return { name, title, fault: causeIn(error) };
  }
}

/** In the order of their names, which for those that the editor saved is the order of saving. */
export function ownPuzzles(files: PuzzleFiles): OwnPuzzle[] {
  return files.names().sort().flatMap((name) => readOwnPuzzle(files, name) ?? []);
}

/** By the time to the millisecond, so that two copies of the game do not choose the same. */
export function newPuzzleName(files: PuzzleFiles, epochMs: number): string {
  const name = `puzzle-${new Date(epochMs).toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-")}.json`;
  return files.names().includes(name) ? newPuzzleName(files, epochMs + 1) : name;
}

/** Its mark in the history, which has a form that the id of none of the game's own puzzles has. */
export function solvedMarkOf(name: string): string {
  return `own/${name}`;
}
