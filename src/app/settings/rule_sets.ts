/** Custom rules saved under a name. Each set is one line of text, such as "Four wide: width=4, hold=false". */
import type { Mode, Options } from "../../modes/mode.ts";
import { VERSUS } from "../../modes/versus.ts";
import { BadInput, findName, refusal, within } from "../../record/bad_input.ts";
import { chooseValue } from "../../record/choice.ts";
import { LIMITS } from "../../record/game.ts";
import { clipped, oneLine } from "../../record/text.ts";

export interface NamedRules {
  readonly name: string;
  /** Those that it leaves out are at their defaults. */
  readonly values: Options;
}

export const MOST_RULE_SETS = 30;

function customNames({ options }: Mode): string[] {
  return Object.keys(options).filter((name) => options[name].custom);
}

/** Versus has every custom rule that there is. */
function readValue(pair: string): [string, Options[string]] {
  const [given, text = ""] = pair.split("=").map((part) => part.trim());
  const name = findName("custom rule", given, customNames(VERSUS)), option = VERSUS.options[name];
  const named = "choices" in option
    ? option.choices.find((choice) => String(choice) === text.toLowerCase())
    : undefined;
  return [name, within(name, () => chooseValue(option, named ?? (/^\d+$/.test(text) ? Number(text) : text)))];
}

/** Throws `BadInput`. The name may hold colons, as no option does. */
export function readRuleSet(line: string): NamedRules {
  const end = line.lastIndexOf(":"), name = line.slice(0, Math.max(0, end)).trim();
  if (!name || oneLine(clipped(name, LIMITS.name)) !== name) {
    throw new BadInput(
      refusal(`like "Four wide: width=4, hold=false", with a name of up to ${LIMITS.name} characters`, line),
    );
  }
  return {
    name,
    values: Object.fromEntries(line.slice(end + 1).split(",").filter((pair) => pair.trim()).map(readValue)),
  };
}

export function writeRuleSet({ name, values }: NamedRules): string {
  return `${name}: ${Object.entries(values).map((pair) => pair.join("=")).join(", ")}`.trim();
}

/** `options` with no custom rules but those of `values` that the mode has. */
export function underRuleSet(mode: Mode, options: Options, values: Options): Options {
  const custom = customNames(mode), plain = Object.entries(options).filter(([name]) => !custom.includes(name));
  return Object.fromEntries([...plain, ...Object.entries(values).filter(([name]) => custom.includes(name))]);
}
