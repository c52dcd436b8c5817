/** The game's own puzzles, in the player's language, and how to tell one from a player's own. */
import type { Game } from "../../record/game.ts";
import { PUZZLES } from "../../record/puzzle_list.ts";
import { writeGame } from "../../record/write.ts";
import type { Say } from "../../text/say.ts";
import type { Saved } from "../history.ts";

export type BuiltInPuzzle = typeof PUZZLES[number];

export function puzzleIn(say: Say, { id, game }: BuiltInPuzzle): Game {
  return { ...game, puzzle: { ...game.puzzle!, title: say(`puzzle-${id}`), lesson: say(`puzzle-${id}.lesson`) } };
}

/** All that makes it this puzzle: not its words, the player's handling, or what has been played of it. */
function essenceOf(game: Game): string {
  const players = game.players.map(({ board, queue, hold }) => ({ board, queue, hold }));
  const puzzle = game.puzzle && { goal: game.puzzle.goal, title: "", lesson: "", solution: [] };
  return writeGame({ ...game, players, puzzle, inputs: [], until: 0, result: undefined });
}

/** One that comes from the editor or from the player's own is never built in, however like one it is. */
export function builtInPuzzleOf(setup: Saved): BuiltInPuzzle | undefined {
  if (setup.details.trial || setup.details.own) return undefined;
  const essence = essenceOf(setup.game);
  return PUZZLES.find((puzzle) => essenceOf(puzzle.game) === essence);
}
