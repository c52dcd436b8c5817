/** One seat's taps as a line of text, such as "400 left 120 hard": each after so many milliseconds. */
import { readInputs } from "../record/read_inputs.ts";
import type { Input } from "../sim/actions.ts";
import type { Rules } from "../sim/rules.ts";

export function readTaps(rules: Rules, seat: number, text: string): Input[] {
  let ms = 0;
  const entries = [...text.matchAll(/(\S+) ?(\S*)/g)].map(([, waitMs, action]) => [ms += Number(waitMs), action]);
  return readInputs(rules, seat, entries, `solution[${seat}]`);
}

export function writeTaps(inputs: readonly Input[], seat: number): string {
  const taps = inputs.filter((input) => input.seat === seat && input.down);
  return taps.map(({ ms, action }, i) => `${ms - (taps[i - 1]?.ms ?? 0)} ${action}`).join(" ");
}
