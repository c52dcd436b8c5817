/** Runs the boards' inputs as the one game that its recording will be. That alone says when it ends, and how. */
import { between } from "../../match/inputs.ts";
import { createTimeline } from "../../match/timeline.ts";
import type { Game } from "../../record/game.ts";
import type { Match } from "../../sim/state.ts";
import type { PlayedKeys } from "./played_keys.ts";
import { isOut, type NetBoard } from "../board.ts";

/** It keeps up through the round, so that a round's end does not hold up a whole server. */
const STRIDE_MS = 2000;

/** The function answers with the finished match, once every board has passed its last tick or is out. */
export function awaitVerdict(
  game: Game,
  boards: readonly NetBoard[],
  played: readonly PlayedKeys[],
): () => Match | undefined {
  const timeline = createTimeline(game, { keeps: "nothing" }), { match } = timeline;
  return () => {
    const standing = boards.filter((board) => !isOut(board));
    const passedMs = Math.min(...standing.map((board) => board.match.ms));
    if (standing.length > 1 && passedMs < match.ms + STRIDE_MS) return undefined;
    for (const { seat, arrivals } of boards) {
      played[seat].between(match.ms, passedMs).forEach(timeline.add);
      between(arrivals, match.ms, passedMs).forEach(timeline.addArrival);
    }
    timeline.play(passedMs);
    return match.status === "playing" ? undefined : match;
  };
}
