/** Which rival an attack goes to. */
import type { Player } from "./state.ts";

/** The other seats, going round from the one after `from`. */
function rivalsAfter(players: readonly Player[], seat: number, from: number): number[] {
  return players.map((_, i) => (from + 1 + i) % players.length).filter((other) => other !== seat);
}

export interface Target {
  readonly seat: number;
  /** Whether it was this rival's turn, which is what an aim that finds nobody falls back on. */
  readonly inTurn: boolean;
}

/** Where the seat's next attack would go. The leader is the standing rival with the most points. */
export function targetOf(players: readonly Player[], seat: number): Target | undefined {
  const { aim, lastAttacker, lastInTurn } = players[seat];
  const stands = (other: number): boolean => !players[other].outcome;
  if (aim === "aimAttacker" && lastAttacker !== null && stands(lastAttacker)) {
    return { seat: lastAttacker, inTurn: false };
  }
  if (aim === "aimLeader") {
    const [leader] = rivalsAfter(players, seat, seat).filter(stands).sort((a, b) =>
      players[b].score - players[a].score
    );
    if (leader !== undefined) return { seat: leader, inTurn: false };
  }
  const rivals = rivalsAfter(players, seat, lastInTurn ?? seat);
  // In a match's last tick there may be only those who have just lost.
  const next = rivals.find(stands) ?? rivals.find((other) => players[other].leftMs === null);
  return next === undefined ? undefined : { seat: next, inTurn: true };
}
