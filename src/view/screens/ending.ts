/** How a game ended, in words. */
import type { Say } from "../../text/say.ts";
import { isDefeat, type Show } from "../show.ts";

export interface Ending {
  readonly title: string;
  readonly cause: string;
  readonly isWin?: boolean;
}

/** Among many, only for the boards that were being followed. */
function causesOf(say: Say, { match, seats }: Show): string {
  return match.players.flatMap(({ outcome }, seat) => {
    const { name, large } = seats[seat];
    return outcome && outcome !== "won" && (large || seats.length <= 2) ? [say(`loss-${outcome}`, { name })] : [];
  }).slice(0, 2).join(" ");
}

export function endingOf(say: Say, show: Show): Ending {
  const { match, rules, seats, roundsToWin } = show, cause = causesOf(say, show);
  if (match.winner === "draw") return { title: say("ending-draw"), cause };
  if (match.winner !== null) {
    const { name, roundsWon } = seats[match.winner];
    const what = !rules.versus ? "race" : roundsWon >= roundsToWin ? "match" : "round";
    return { title: say(`ending-${what}`, { name }), cause, isWin: !isDefeat(match, seats) };
  }
  if (match.status !== "won") return { title: say("ending-over"), cause };
  if (!rules.goal) return { title: say("ending-time"), cause: say("ending-time.cause"), isWin: true };
  const count = String(match.players[0][rules.goal.count]);
  return {
    title: say("ending-goal"),
    cause: say(`ending-goal.${rules.size.depth > 1 ? "layers" : "rows"}`, { count }),
    isWin: true,
  };
}
