/**
 * Numbers, times, dates and capitals as a language writes them. The marks are in its catalogue, under `notation`,
 * because the first use of `Intl.NumberFormat` takes about 12 ms.
 */
import type { Say } from "./say.ts";

/** Thousands apart. */
export function formatCount(say: Say, count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, () => say("notation.thousands"));
}

/** Without `decimals`, it has as many as it needs. */
export function formatDecimal(say: Say, value: number, decimals?: number): string {
  return (decimals === undefined ? String(value) : value.toFixed(decimals)).replace(".", () => say("notation.decimal"));
}

/** Minutes and seconds, cut off after `decimals` places. */
export function formatTime(say: Say, ms: number, decimals: number): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, "0");
  const fraction = String(Math.floor(ms % 1000)).padStart(3, "0").slice(0, decimals);
  return `${Math.floor(ms / 60_000)}:${seconds}${fraction && say("notation.decimal")}${fraction}`;
}

/** `date` is as "2030-01-07". The short form has no year. */
export function formatDay(say: Say, date: string, form: "date" | "short-date" = "date"): string {
  const [year, month, day] = date.split("-");
  return say(`notation.${form}`, { year, month, day });
}

/** The local day. */
export function formatDate(say: Say, epochMs: number): string {
  return formatDay(say, new Date(epochMs - new Date(epochMs).getTimezoneOffset() * 60_000).toISOString().slice(0, 10));
}

export function capitals(say: Say, words: string): string {
  const language = say("language");
  return language === "en" ? words.toUpperCase() : words.toLocaleUpperCase(language);
}
