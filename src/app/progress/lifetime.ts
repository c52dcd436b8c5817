/** What is added up over all of a player's games, beyond what their entries say. */
import type { Tally } from "../../match/statistics.ts";
import { MODES } from "../../modes/list.ts";
import { dateOf } from "../../record/daily.ts";
import type { Player } from "../../sim/state.ts";
import type { History, Totals } from "../history.ts";

export function countGame(history: History, day: number, ms: number, player: Player, { picked }: Tally): void {
  const fruit = Object.values(picked).reduce((sum, count) => sum + count, 0);
  history.add(`played/${dateOf(day)}`, ms);
  if (fruit === 0) return;
  history.add("total/fruit", fruit);
  history.raise("total/chain", player.longestChain);
}

/** For play that leaves no finished game to add up: a stage, or a sitting of an endless game. */
export function countUnstored(history: History, { games, ms, lines }: Totals): void {
  for (const [name, amount] of Object.entries({ games, ms, lines })) history.add(`total/${name}`, amount);
}

export function lifetimeTotals(history: History): Totals & { fruit: number; chain: number } {
  const stored = history.achievements("total/"), finished = MODES.map((mode) => history.totals(mode));
  const counted = (name: string): number => stored.get(`total/${name}`) ?? 0;
  const sum = (name: keyof Totals): number => finished.reduce((all, totals) => all + totals[name], counted(name));
  return { games: sum("games"), ms: sum("ms"), lines: sum("lines"), fruit: counted("fruit"), chain: counted("chain") };
}

/** For each of the last `days` days, the oldest first. */
export function minutesPlayed(history: History, today: number, days: number): number[] {
  const stored = history.achievements("played/");
  return Array.from({ length: days }, (_, i) => (stored.get(`played/${dateOf(today - days + 1 + i)}`) ?? 0) / 60_000);
}
