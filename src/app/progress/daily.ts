/** A player's daily games: the try that counts, and the streak. */
import { dailyGame, dateOf } from "../../record/daily.ts";
import { newGame, withTimeLimit } from "../../record/game.ts";
import type { Player } from "../../sim/state.ts";
import { formatCount, formatDay } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { History, Saved } from "../history.ts";
import type { Settings } from "../settings/settings.ts";

/** How the try that counts went. */
export interface DailyResult {
  readonly score: number;
  readonly lines: number;
  readonly chain: number;
}

/** Only the first try of a day counts, and only it may be a high score. */
export function dailySetup(day: number, { handling }: Settings, counts: boolean): Saved {
  const { mode, options, seed, timeLimit } = dailyGame(day);
  const game = withTimeLimit(newGame(mode, options, seed, [{ handling }]), timeLimit);
  return { game, details: { daily: day, studied: !counts } };
}

/** Answers whether this is the day's first try. */
export function claimDay(history: History, day: number): boolean {
  return history.claim(`daily/${dateOf(day)}/score`, 0);
}

export function storeDailyResult(history: History, day: number, { score, lines, longestChain: chain }: Player): void {
  for (const [name, value] of Object.entries({ score, lines, chain })) {
    history.raise(`daily/${dateOf(day)}/${name}`, value);
  }
}

export function dailyResult(history: History, day: number): DailyResult | undefined {
  const prefix = `daily/${dateOf(day)}/`, stored = history.achievements(prefix);
  const [score, lines, chain] = ["score", "lines", "chain"].map((name) => stored.get(prefix + name) ?? 0);
  return stored.size > 0 ? { score, lines, chain } : undefined;
}

/** Days in a row that have been played. A day that is not over yet breaks nothing. */
export function streakOn(history: History, today: number): number {
  const stored = history.achievements("daily/"),
    isPlayed = (day: number): boolean => stored.has(`daily/${dateOf(day)}/score`);
  const last = isPlayed(today) ? today : today - 1;
  let day = last;
  while (isPlayed(day)) day--;
  return last - day;
}

/** A few lines to paste to a friend, which give nothing of the pieces away. */
export function shareText(say: Say, history: History, day: number): string {
  const { score, lines, chain } = dailyResult(history, day)!, { mode, options } = dailyGame(day);
  const { fruits, size } = mode.rules(options);
  return [
    say("daily-share", { date: formatDay(say, dateOf(day)), mode: say(`mode-${mode.id}`) }),
    say("daily-share.score", { score: formatCount(say, score) }),
    fruits ? say("daily-share.chain", { chain }) : say(`daily-share.${size.depth > 1 ? "layers" : "rows"}`, { lines }),
    say("daily-streak", { days: streakOn(history, day) }),
  ].join("\n");
}
