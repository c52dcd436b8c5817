/** Values as rows of a menu. */
import type { Option, OptionValue } from "../../modes/mode.ts";
import type { Item } from "./list_control.ts";

export function describeValue(value: OptionValue, { zero, unit = "" }: { zero?: string; unit?: string }): string {
  if (typeof value === "boolean") return value ? "On" : "Off";
  if (typeof value === "number" && !(value === 0 && zero)) return value + unit;
  const words = value === 0 ? zero! : String(value);
  return words[0].toUpperCase() + words.slice(1);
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

export function optionRow(option: Option, value: OptionValue, set: (value: OptionValue) => void): Item {
  return {
    label: option.label,
    value: describeValue(value, "choices" in option ? {} : option),
    adjust: (by) => set(steppedValue(option, value, by)),
  };
}
