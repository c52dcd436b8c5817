/** When a bot presses: at the pace of its strength, or at so many pieces a second. */
import type { Strength } from "../strengths.ts";

/** The times for one piece. */
export interface Beat {
  /** The wait before the first press, and between presses. */
  readonly reactionMs: number;
  readonly pressMs: number;
  /** The piece is not dropped before this tick. */
  readonly dropAtMs: number;
}

/** Of a piece's time. What is left, it hangs in place, so a long route or a slow clear can be made up for. */
const REACTION_SHARE = 0.3, PRESS_SHARE = 0.07;
/** How many pieces early or late it may be, and still make up for it. */
const MOST_OWED = 2;

/** Answers the beat for each piece in turn, given how many have locked and a fraction to vary it by. */
export function createPace(
  { reactionMs, pressMs, speed }: Strength,
): (pieces: number, ms: number, roll: number) => Beat {
  let dropAtMs = 0, planned = -1;
  return (pieces, ms, roll) => {
    // An uneven pace looks alive, and keeps two equal bots from mirroring each other to a draw.
    const unevenly = (wantedMs: number): number => Math.round(wantedMs * (0.75 + roll / 2));
    if (!speed) return { reactionMs: unevenly(reactionMs), pressMs, dropAtMs };
    const pieceMs = 1000 / speed, mostOwedMs = MOST_OWED * pieceMs;
    if (pieces !== planned) {
      dropAtMs = Math.max(ms - mostOwedMs, Math.min(ms + mostOwedMs, dropAtMs)) + unevenly(pieceMs);
    }
    planned = pieces;
    const leftMs = Math.max(pieceMs / 4, Math.min(pieceMs, dropAtMs - ms));
    return {
      reactionMs: Math.round(leftMs * REACTION_SHARE),
      pressMs: leftMs * PRESS_SHARE,
      dropAtMs: Math.round(dropAtMs),
    };
  };
}
