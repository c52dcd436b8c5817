/** The success rates that the history keeps. */
import type { Say } from "../../text/say.ts";
import type { History } from "../history.ts";

export interface SuccessRate {
  readonly tries: number;
  readonly successes: number;
}

export interface TrainingRecord extends SuccessRate {
  readonly bestStreak: number;
}

export const NO_TRIES: SuccessRate = { tries: 0, successes: 0 };

/** The names under which records are stored. An opener's tries with no outlines count under both of its names. */
export const RECORD_OF = {
  opener: (id: string): string => `opener/${id}`,
  memory: (id: string): string => `opener-from-memory/${id}`,
  drill: (id: string): string => `drill/${id}`,
};

export function storedRecord(history: History, name: string): TrainingRecord {
  const stored = history.achievements(`${name}/`), count = (part: string): number => stored.get(`${name}/${part}`) ?? 0;
  const successes = count("successes");
  return { tries: successes + count("misses"), successes, bestStreak: count("streak") };
}

export function addToRecord(history: History, name: string, { tries, successes }: SuccessRate, streak = 0): void {
  if (successes > 0) history.add(`${name}/successes`, successes);
  if (tries > successes) history.add(`${name}/misses`, tries - successes);
  if (streak > 0) history.raise(`${name}/streak`, streak);
}

export function withTry<Rate extends SuccessRate>(rate: Rate, succeeded: boolean): Rate {
  return { ...rate, tries: rate.tries + 1, successes: rate.successes + Number(succeeded) };
}

/** Rounded down, so that 100% means no miss. */
export function percentOf(say: Say, { tries, successes }: SuccessRate): string {
  return tries > 0
    ? say("training-percent", { percent: String(Math.floor(100 * successes / tries)) })
    : say("training-no-rate");
}

export function countOf(say: Say, { tries, successes }: SuccessRate): string {
  return say("training-count", { successes: String(successes), tries: String(tries) });
}
