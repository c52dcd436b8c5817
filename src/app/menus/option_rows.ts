/** Values as rows of a menu. */
import type { Mode, Option, Options, OptionValue } from "../../modes/mode.ts";
import { formatDecimal } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Item } from "./list_control.ts";

/** A value that the catalogue has no word for, such as one that a later version stored, stands as it is. */
export function describeValue(
  say: Say,
  value: OptionValue,
  { zero, unit }: { zero?: string; unit?: string } = {},
): string {
  const shown = value === 0 && zero ? zero : value;
  if (typeof shown !== "number") return say(`value-${shown}`.replace("+", "-plus"), {}, String(shown));
  const number = formatDecimal(say, shown);
  return unit ? say(`unit-${unit}`, { value: number }) : number;
}

/** The next of `choices`, going round. */
export function nextChoice<T>(choices: readonly T[], value: T, by: -1 | 1): T {
  return choices.at((choices.indexOf(value) + by) % choices.length)!;
}

/** Numbers stop at their ends, and step faster once they are large. */
function steppedValue(option: Option, value: OptionValue, by: -1 | 1): OptionValue {
  if ("choices" in option) return nextChoice(option.choices, value, by);
  const stride = option.stride ?? (Number(value) + by > 30 ? 10 : 1);
  return Math.max(option.min, Math.min(option.max, Number(value) + by * stride));
}

/** The options being chosen for a mode. Rows change it in place. */
export interface Choosing {
  readonly mode: Mode;
  options: Options;
}

/** The names of the custom rules that make a difference, or of the other options that do. */
export function optionsThatMatter({ mode, options }: Choosing, custom: boolean): string[] {
  return Object.entries(mode.options)
    .filter(([, option]) => Boolean(option.custom) === custom && (option.matters?.(options) ?? true))
    .map(([name]) => name);
}

export function steppedOptions({ mode, options }: Choosing, name: string, by: -1 | 1): Options {
  const option = mode.options[name];
  return { ...options, [name]: steppedValue(option, options[name] ?? option.default, by) };
}

export function optionRow(say: Say, choosing: Choosing, name: string): Item {
  const option = choosing.mode.options[name], value = choosing.options[name] ?? option.default;
  return {
    id: `option ${name}`,
    label: say(option.labelKey),
    value: describeValue(say, value, "choices" in option ? {} : option),
    adjust: (by) => choosing.options = steppedOptions(choosing, name, by),
  };
}

export function optionRows(say: Say, choosing: Choosing): Item[] {
  return optionsThatMatter(choosing, false).map((name) => optionRow(say, choosing, name));
}
