/** The game's own puzzles. They are imported, not read from disk, so that a compiled binary holds them. */
import threeInARow from "../../puzzles/three-in-a-row.json" with { type: "json" };
import type { Game } from "./game.ts";
import { readGame } from "./read.ts";

/** Saved progress goes by these ids. */
const FILES: Readonly<Record<string, unknown>> = {
  "three-in-a-row": threeInARow,
};

/** In order of play. */
export const PUZZLES: readonly { readonly id: string; readonly game: Game }[] = Object.entries(FILES)
  .map(([id, file]) => ({ id, game: readGame(file) }));
