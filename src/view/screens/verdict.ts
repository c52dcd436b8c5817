/** How a game ended, in words. */
import type { Loss } from "../../sim/state.ts";
import { linesLabel } from "../figures.ts";
import type { Show } from "../show.ts";

const CAUSES: Readonly<Record<Loss, string>> = {
  blocked: "had no room for the next piece",
  lockedOut: "locked a piece above the top",
  buried: "got pushed out of the top by garbage",
};

export interface Verdict {
  readonly title: string;
  readonly cause: string;
}

export function verdictOf({ match, rules, seats, roundsToWin }: Show): Verdict {
  const cause = match.players.flatMap(({ outcome }, seat) => {
    return outcome && outcome !== "won" ? [`${seats.length > 1 ? seats[seat].name : "You"} ${CAUSES[outcome]}.`] : [];
  }).join(" ");
  if (match.winner === "draw") return { title: "A draw", cause };
  if (match.winner !== null) {
    const { name, roundsWon } = seats[match.winner];
    return { title: `${name} won the ${roundsWon >= roundsToWin ? "match" : "round"}`, cause };
  }
  if (match.status !== "won") return { title: "Game over", cause };
  if (!rules.goal) return { title: "Time's up", cause: "You lasted to the end." };
  return { title: "You did it!", cause: `${linesLabel(rules)} cleared: ${match.players[0][rules.goal.count]}` };
}
