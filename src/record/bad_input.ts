/** Refusals of what a user typed or saved, each in one line. */
import distance, { closestMatch } from "leven";
import { clipped } from "./text.ts";

export class BadInput extends Error {}

/** Runs `read`, and puts `place` in front of any refusal. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(`${place}: ${error.message}`) : error;
  }
}

const LONGEST_QUOTE = 40;

/** A user's value, short enough to quote. */
export function quote(value: unknown, longest = LONGEST_QUOTE): string {
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  // A store's URL that is typed in the wrong place must not leave its password in a log.
  const text = value.replace(/^((?:postgres(?:ql)?|rediss?):\/\/).*/is, "$1..."), start = clipped(text, longest);
  return JSON.stringify(start === text ? text : `${start}...`);
}

/** Says what was `wanted` in place of `value`. */
export function refusal(wanted: string, value: unknown): string {
  // Without this, 'must be true or false, not "true"' reads as nonsense.
  const quoted = typeof value === "string" && /^(\d+|true|false)$/.test(value);
  return `must be ${wanted}, not ${quoted ? "the text " : ""}${quote(value)}`;
}

function sortedLetters(word: string): string {
  return [...word].sort().join("");
}

/** Says that `name` is not a known `what`, suggests the nearest, and lists them all unless `advice` stands for that. */
export function unknownName(what: string, name: unknown, known: readonly string[], advice?: string): string {
  const typed = String(typeof name === "string" ? name : "").slice(0, LONGEST_QUOTE).toLowerCase();
  const lowered = known.map((word) => word.toLowerCase());
  // Swapped letters count as two edits, which is too far for a word as short as "run".
  const letters = sortedLetters(typed);
  const jumbled = lowered.find((word) => word.length === typed.length && sortedLetters(word) === letters);
  const nearest = lowered.includes(typed) ? typed : jumbled ?? closestMatch(typed, lowered)!;
  const near = jumbled || distance(typed, nearest) <= Math.max(typed.length, nearest.length) * 0.6;
  const guess = near ? ` (did you mean "${known[lowered.indexOf(nearest)]}"?)` : "";
  return `unknown ${what} ${quote(name)}${guess}; ${advice ?? `allowed: ${known.join(", ")}`}`;
}

/** The entry of `known` that is `name` in any letter case. */
export function findName<T extends string>(what: string, name: unknown, known: readonly T[], advice?: string): T {
  if (name === undefined) throw new BadInput(`is required; allowed: ${known.join(", ")}`);
  const wanted = typeof name === "string" ? name.trim().toLowerCase() : undefined;
  const found = known.find((word) => word.toLowerCase() === wanted);
  if (found === undefined) throw new BadInput(unknownName(what, name, known, advice));
  return found;
}

export function wholeNumber(value: unknown, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  throw new BadInput(refusal(min === max ? `${min}` : `a whole number from ${min} to ${max}`, value));
}
