/** Lists of inputs in order of time. */
import type { Input } from "../sim/actions.ts";
import type { InputSource } from "../sim/source.ts";

/** The index of the first entry later than `ms`. */
export function firstAfter(entries: readonly { readonly ms: number }[], ms: number): number {
  let low = 0, high = entries.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (entries[middle].ms <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Those later than `afterMs`, through `untilMs`. */
export function between(inputs: readonly Input[], afterMs: number, untilMs: number): Input[] {
  return inputs.slice(firstAfter(inputs, afterMs), firstAfter(inputs, untilMs));
}

/** Plays a recording's inputs in `seat`, each at its own time. */
export function recordedSource(inputs: readonly Input[], seat: number): InputSource {
  return {
    inputs: ({ ms }) => between(inputs, ms, ms + 1).map((input) => ({ ...input, seat })),
    wakeMs: ({ ms }) => inputs[firstAfter(inputs, ms)]?.ms ?? Infinity,
  };
}
