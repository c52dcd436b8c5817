/** What is added up over all of a player's games, beyond what their entries say. */
import type { Tally } from "../../match/statistics.ts";
import type { Player } from "../../sim/state.ts";
import type { History } from "../history.ts";
import { dateOf } from "./daily.ts";

export function countGame(history: History, day: number, ms: number, player: Player, { picked }: Tally): void {
  const fruit = Object.values(picked).reduce((sum, count) => sum + count, 0);
  history.add(`played/${dateOf(day)}`, ms);
  if (fruit === 0) return;
  history.add("total/fruit", fruit);
  history.raise("total/chain", player.longestChain);
}

export function fruitTotals(history: History): { fruit: number; chain: number } {
  const stored = history.achievements("total/");
  return { fruit: stored.get("total/fruit") ?? 0, chain: stored.get("total/chain") ?? 0 };
}

/** For each of the last `days` days, the oldest first. */
export function minutesPlayed(history: History, today: number, days: number): number[] {
  const stored = history.achievements("played/");
  return Array.from({ length: days }, (_, i) => (stored.get(`played/${dateOf(today - days + 1 + i)}`) ?? 0) / 60_000);
}
