/** Lists of inputs in order of time. */
import type { Input } from "../sim/actions.ts";
import type { InputSource } from "../sim/source.ts";

interface Timed {
  readonly ms: number;
}

/** The index of the first entry later than `ms`. */
export function firstAfter(entries: readonly Timed[], ms: number): number {
  let low = 0, high = entries.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (entries[middle].ms <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Those later than `afterMs`, through `untilMs`. */
export function between<T extends Timed>(entries: readonly T[], afterMs: number, untilMs: number): T[] {
  return entries.slice(firstAfter(entries, afterMs), firstAfter(entries, untilMs));
}

/** After any others of its time. */
export function insertInOrder<T extends Timed>(entries: T[], entry: T): void {
  if (entry.ms >= (entries.at(-1)?.ms ?? 0)) entries.push(entry);
  else entries.splice(firstAfter(entries, entry.ms), 0, entry);
}

/** Plays a recording's inputs in `seat`, each at its own time. */
export function recordedSource(inputs: readonly Input[], seat: number): InputSource {
  return {
    inputs: ({ ms }) => between(inputs, ms, ms + 1).map((input) => ({ ...input, seat })),
    wakeMs: ({ ms }) => inputs[firstAfter(inputs, ms)]?.ms ?? Infinity,
  };
}
