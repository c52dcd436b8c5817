/** Keeps a bot, which may play for ever, from recording more than a game file can hold. */
import { LIMITS } from "../record/game.ts";

/** Generous sizes, in a game file, of a tap and of all else that a game needs. */
const TAP_BYTES = 21;
const GAME_BYTES = 2000;
/** Longer than a bot ever goes without a press. */
const LONGEST_PAUSE_MS = 60_000;

/** Whether a recording, one of `games` in its file, can grow and still be read back. */
export function hasRoom(taps: number, ms: number, games: number): boolean {
  return GAME_BYTES + taps * TAP_BYTES < LIMITS.fileBytes / games && ms + LONGEST_PAUSE_MS < LIMITS.untilMs;
}
