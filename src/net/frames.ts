/** Stretches of a board's time, as they are sent. */
import { between, firstAfter } from "../match/inputs.ts";
import { BadInput } from "../record/bad_input.ts";
import { readInputs } from "../record/read_inputs.ts";
import { inputEntries } from "../record/write.ts";
import type { Input } from "../sim/actions.ts";
import type { NetBoard } from "./board.ts";
import { MOST_KEYS, type News, type Of } from "./messages.ts";

export type BoardFrame = Of<News, "frame">;

/** From `afterMs` up to the board's clock, in as many frames as that takes. */
export function framesOf({ seat, match, inputs, arrivals }: NetBoard, afterMs: number): BoardFrame[] {
  const frames: BoardFrame[] = [];
  while (afterMs < match.ms) {
    const until = Math.min(match.ms, inputs[firstAfter(inputs, afterMs) + MOST_KEYS / 4]?.ms ?? Infinity);
    const keys = inputEntries(between(inputs, afterMs, until));
    const garbage = between(arrivals, afterMs, until).map((
      { ms, from, rows },
    ): BoardFrame["garbage"][0] => [ms, from, rows]);
    frames.push({ kind: "frame", seat, until, keys, garbage });
    afterMs = until;
  }
  return frames;
}

/** Throws `BadInput` unless the ticks are in order, and all after `afterMs` and by `untilMs`. */
export function checkTicks(ticks: readonly number[], afterMs: number, untilMs: number): void {
  const inOrder = [afterMs + 1, ...ticks, untilMs].every((ms, i, all) => i === 0 || ms >= all[i - 1]);
  if (!inOrder) throw new BadInput(`ticks must run in order from ${afterMs + 1} to ${untilMs}`);
}

/** Throws `BadInput` unless the keys are of the board's rules and within the frame. */
export function readKeys(
  board: NetBoard,
  { keys, until }: Pick<BoardFrame, "keys" | "until">,
  afterMs: number,
): Input[] {
  checkTicks(keys.map(([ms]) => ms), afterMs, until);
  // Each of a flood of presses could cost a search of the well, and no message could relay them.
  if (keys.some(([ms], i) => ms === keys[i + MOST_KEYS / 2]?.[0])) throw new BadInput("too many keys in one tick");
  return readInputs(board.rules, board.seat, keys, "keys");
}
