/** A mode's options as rows of a menu. */
import type { Option, OptionValue } from "../../modes/mode.ts";

export function describeValue(option: Option, value: OptionValue): string {
  if (typeof value === "boolean") return value ? "On" : "Off";
  const words = value === 0 && "zero" in option && option.zero ? option.zero : String(value);
  return words[0].toUpperCase() + words.slice(1);
}

/** The next value up or down. Choices go round; numbers stop at their ends, and step faster once they are large. */
export function steppedValue(option: Option, value: OptionValue, by: -1 | 1): OptionValue {
  if ("choices" in option) return option.choices.at((option.choices.indexOf(value) + by) % option.choices.length)!;
  const from = Number(value);
  const stride = from + by > 30 ? 10 : 1;
  return Math.max(option.min, Math.min(option.max, from + by * stride));
}
