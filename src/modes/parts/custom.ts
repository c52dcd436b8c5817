/** The custom rules of the modern modes and of versus. Their defaults are the standard game. */
import type { Rules, Spinners } from "../../sim/rules.ts";
import type { ChoiceOption, NumberOption, OptionValue, ValuesOf } from "../mode.ts";

function choice<T extends OptionValue>(name: string, choices: readonly T[]): ChoiceOption<T> {
  return { labelKey: `option-${name}`, custom: true, default: choices[0], choices };
}

function range(name: string, option: Omit<NumberOption, "labelKey">): NumberOption {
  return { labelKey: `option-${name}`, custom: true, ...option };
}

export const WIDEST = 12;

export const CUSTOM_OPTIONS = {
  previews: range("previews", { default: 5, min: 0, max: 7 }),
  hold: choice("hold", [true, false]),
  width: range("width", { default: 10, min: 4, max: WIDEST }),
  randomizer: choice("randomizer", ["bag7", "bag14", "random"] as const),
  rotation: choice("rotation", ["srs", "srs+"] as const),
  spins: choice<Spinners>("spins", ["t", "all", "none"]),
  lockDelay: range("lock-delay", { default: 500, min: 0, max: 60_000, unit: "ms", stride: 50 }),
};

export const GARBAGE_OPTIONS = {
  garbageDelay: range("garbage-delay", { default: 500, min: 0, max: 10_000, unit: "ms", stride: 100 }),
  garbageCap: range("garbage-cap", { default: 8, min: 1, max: 40 }),
  garbageMess: range("garbage-mess", { default: 0, min: 0, max: 100, unit: "percent", stride: 10 }),
  suddenDeath: range("sudden-death", { default: 0, min: 0, max: 3600, zero: "never", unit: "seconds", stride: 15 }),
};

export type CustomRules = ValuesOf<typeof CUSTOM_OPTIONS>;

const ATTACK_GROWS_EVERY_MS = 10_000;

export function garbageRules(
  { garbageDelay, garbageCap, garbageMess, suddenDeath }: ValuesOf<typeof GARBAGE_OPTIONS>,
): Pick<Rules, "garbageWait" | "garbageMess" | "risingAttack"> {
  return {
    garbageWait: { ms: garbageDelay, rowsAtOnce: garbageCap },
    garbageMess: garbageMess / 100,
    risingAttack: suddenDeath > 0 ? { fromMs: suddenDeath * 1000, everyMs: ATTACK_GROWS_EVERY_MS } : undefined,
  };
}
