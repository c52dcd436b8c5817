/** How the players of one match rank. */
import type { Rules } from "./rules.ts";
import type { Match, Player } from "./state.ts";

/** When the player's own game ended, or the present if it has not. */
export function playedMs(match: Match, player: Player): number {
  return player.leftMs ?? match.ms;
}

/** Numbers to compare in order, the higher being better. */
function meritOf(match: Match, { versus, byTime, goal }: Rules, player: Player): number[] {
  if (versus) return [player.outcome ? playedMs(match, player) : match.ms + 1, 0];
  const reached = player.outcome === "won";
  if (!byTime) return [Number(reached), player.score];
  // A game that fell short has no time to be ranked by, so it counts by how far it got.
  return reached ? [1, -playedMs(match, player)] : [0, player[goal?.count ?? "lines"]];
}

/** Each seat's place as things stand, 1 the best. Equals share the better place. */
export function placesOf(match: Match, rules: Rules): number[] {
  const merits = match.players.map((player) => meritOf(match, rules, player));
  return merits.map(([first, second]) =>
    1 + merits.filter((other) => (other[0] - first || other[1] - second) > 0).length
  );
}
