/** Which leaderboards a server has, and what it answers about them and about a player. */
import { MODES } from "../modes/list.ts";
import type { ChoiceOption } from "../modes/mode.ts";
import { VERSUS } from "../modes/versus.ts";
import { BadInput, findName, refusal, within } from "../record/bad_input.ts";
import { dateOf, dayOf } from "../record/daily.ts";

export const DAILY = "daily";
export const VERSUS_RULES: readonly string[] = (VERSUS.options.rules as ChoiceOption<string>).choices;

export const PAGE_ROWS = 50;
/** Nobody is ranked past the last page, so neither a page nor a rank costs more as the scores grow in number. */
export const MOST_PAGES = 20;

export interface Leaderboard {
  /** A mode's id, for its standard options, or `DAILY`. */
  readonly mode: string;
  /** Versus has one for each rule set, which lists the ratings of quick matches. */
  readonly rules?: string;
  /** The daily game has one for each UTC date. */
  readonly date?: string;
}

/** A player's best run. In versus, `score` is their rating and `game` their latest round. */
export interface ScoreRow {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly ms: number;
  readonly game: string;
}

/** What a server knows of whoever asks. */
export interface OwnStanding {
  /** Null until they have played there. */
  readonly name: string | null;
  /** On one leaderboard. Its rank is null if it is past the last page. */
  readonly best: (Omit<ScoreRow, "rank" | "name"> & { readonly rank: number | null }) | null;
}

/** A seat that the server keeps for one player, in a ranked run or a quick match. */
export interface Reservation {
  readonly code: string;
  /** Given as the `secret` of the client's hello. */
  readonly ticket: string;
}

function readDate(text: string): string {
  const ms = Date.parse(text);
  if (ms >= 0 && dateOf(dayOf(ms)) === text) return text;
  throw new BadInput(refusal("a date, such as 2027-01-31", text));
}

/** Fills in the defaults, or throws `BadInput`. */
export function readLeaderboard({ mode: typed, rules, date }: Partial<Leaderboard>, today: number): Leaderboard {
  const mode = findName("mode", typed, [...MODES.map(({ id }) => id), DAILY]);
  if (mode === DAILY) return { mode, date: within("date", () => readDate(date ?? dateOf(today))) };
  return mode === VERSUS.id ? { mode, rules: findName("rules", rules ?? VERSUS_RULES[0], VERSUS_RULES) } : { mode };
}

/** As it is stored, such as `sprint`, `versus/modern` or `daily/2027-01-31`. */
export function leaderboardKey({ mode, rules, date }: Leaderboard): string {
  return [mode, rules ?? date].filter((part) => part).join("/");
}
