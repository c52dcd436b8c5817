/** Values as rows of a menu. */
import type { Option, OptionValue } from "../../modes/mode.ts";
import type { Say } from "../../text/say.ts";
import type { Item } from "./list_control.ts";

/** A value that the catalogue has no word for, such as one that a later version stored, stands as it is. */
export function describeValue(
  say: Say,
  value: OptionValue,
  { zero, unit }: { zero?: string; unit?: string } = {},
): string {
  const shown = value === 0 && zero ? zero : value;
  if (typeof shown !== "number") return say(`value-${shown}`, {}, String(shown));
  return unit ? say(`unit-${unit}`, { value: String(shown) }) : String(shown);
}

/** The next of `choices`, going round. */
export function nextChoice<T>(choices: readonly T[], value: T, by: -1 | 1): T {
  return choices.at((choices.indexOf(value) + by) % choices.length)!;
}

/** Numbers stop at their ends, and step faster once they are large. */
function steppedValue(option: Option, value: OptionValue, by: -1 | 1): OptionValue {
  if ("choices" in option) return nextChoice(option.choices, value, by);
  const stride = Number(value) + by > 30 ? 10 : 1;
  return Math.max(option.min, Math.min(option.max, Number(value) + by * stride));
}

/** A row for each of the options that make a difference. */
export function optionRows(
  say: Say,
  options: Readonly<Record<string, Option>>,
  values: Readonly<Record<string, OptionValue>>,
  set: (values: Readonly<Record<string, OptionValue>>) => void,
): Item[] {
  return Object.entries(options).filter(([, option]) => option.matters?.(values) ?? true).map(([name, option]) => ({
    id: `option ${name}`,
    label: say(option.labelKey),
    value: describeValue(say, values[name], "choices" in option ? {} : option),
    adjust: (by) => set({ ...values, [name]: steppedValue(option, values[name], by) }),
  }));
}
