/** Checks a choice of mode, options and seed, whether it came from a file or from flags. */
import { MODES } from "../modes/list.ts";
import {
  type ChoiceOption,
  defaultOptions,
  type Mode,
  type NumberOption,
  type Options,
  type OptionValue,
} from "../modes/mode.ts";
import { BadInput, findName, refusal, unknownName, wholeNumber, within } from "./bad_input.ts";

export function chooseMode(name: unknown): Mode {
  const id = findName("mode", name, MODES.map((mode) => mode.id));
  return MODES.find((mode) => mode.id === id)!;
}

export function chooseSeed(value: unknown): number {
  return wholeNumber(value, 0, Number.MAX_SAFE_INTEGER);
}

export function chooseValue(
  option: Pick<NumberOption, "min" | "max"> | Pick<ChoiceOption, "choices">,
  value: unknown,
): OptionValue {
  if (!("choices" in option)) return wholeNumber(value, option.min, option.max);
  const wanted = typeof value === "string" ? value.toLowerCase() : value;
  const found = option.choices.find((choice) => choice === wanted);
  if (found === undefined) throw new BadInput(refusal(`one of ${option.choices.join(", ")}`, value));
  return found;
}

/** The mode's defaults with `given` laid over them. */
export function chooseOptions(mode: Mode, given: Readonly<Record<string, unknown>>): Options {
  const options = { ...defaultOptions(mode) };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(mode.options, name)) {
      throw new BadInput(unknownName(`${mode.id} option`, name, Object.keys(mode.options)));
    }
    options[name] = within(name, () => chooseValue(mode.options[name], value));
  }
  return options;
}
