import { defaultOptions } from "../modes/mode.ts";
import { SPRINT } from "../modes/sprint.ts";
import { type Game, newGame, withoutGravity } from "../record/game.ts";

/** The usual modern rules with no gravity, and these shapes first. `board` is the well's first cells. */
export function trainingGame(seed: number, shapes: readonly string[], board?: Uint8Array): Game {
  const queue = shapes.map((shape) => ({ shape }));
  return withoutGravity(newGame(SPRINT, defaultOptions(SPRINT), seed, [{ queue, board }]));
}
