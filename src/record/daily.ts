/** The daily game: the same for everyone, from the UTC date alone. */
import type { Mode, Options } from "../modes/mode.ts";
import { chooseMode, chooseOptions } from "./choice.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const LENGTH_MS = 3 * 60 * 1000;

/** From Thursday, as 1970 began. This and the seed must never change, or two versions would deal different games. */
const WEEK = [
  ["orchard", { size: 4 }],
  ["marathon", { level: 3, goal: 0 }],
  ["fruit", { level: 5 }],
  ["box", { size: 4, goal: 0 }],
  ["fruit", {}],
  ["classic", { level: 3 }],
  ["harvest", {}],
] as const;

export interface DailyGame {
  readonly mode: Mode;
  readonly options: Options;
  readonly seed: number;
  readonly timeLimit: number;
}

/** Days count from 1970, in UTC. */
export function dayOf(epochMs: number): number {
  return Math.floor(epochMs / DAY_MS);
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function dailyGame(day: number): DailyGame {
  const [id, options] = WEEK[day % WEEK.length], mode = chooseMode(id);
  return { mode, options: chooseOptions(mode, options), seed: Math.imul(day, 0x9e3779b1) >>> 0, timeLimit: LENGTH_MS };
}
