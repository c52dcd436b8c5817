/** What a mode declares. Menus, flags, file checks and the generic tests all follow from it. */
import type { Rules } from "../sim/rules.ts";
import type { Ordered } from "../sim/start.ts";

export type OptionValue = number | boolean | string;
export type Options = Readonly<Record<string, OptionValue>>;

interface OptionBase {
  /** Its name in the catalogue. */
  readonly labelKey: string;
  /** Whether the option makes a difference, given the others. Menus hide it when it does not. */
  readonly matters?: (options: Options) => boolean;
}

export interface NumberOption extends OptionBase {
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** What 0 means, where it is not a count. */
  readonly zero?: string;
}

export interface ChoiceOption<T extends OptionValue = OptionValue> extends OptionBase {
  readonly default: T;
  readonly choices: readonly T[];
}

export type Option = NumberOption | ChoiceOption;

/** How to play, as one drop that clears something. The menus draw it before, during and after. */
export interface Guide {
  /** As in a game file, and a few rows high. */
  readonly board: readonly string[];
  readonly piece: Ordered;
}

export interface Mode {
  /** Its title, blurb and guide are in the catalogue, under `mode-ID`. */
  readonly id: string;
  readonly guide: Guide;
  /** Played for the shortest time to the goal, not for points. */
  readonly byTime?: boolean;
  /** The points, or the time in ms, for bronze, silver and gold under the default options. Versus has none. */
  readonly marks?: readonly number[];
  readonly options: Readonly<Record<string, Option>>;
  /** `options` must hold a valid value for every option. */
  rules(options: Options): Rules;
}

export type ValuesOf<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends ChoiceOption<infer T> ? T : number;
};

/** Gives `rules` its options under their own names and types. */
export function defineMode<Declared extends Record<string, Option>>(
  mode: Omit<Mode, "options" | "rules"> & { options: Declared; rules(options: ValuesOf<Declared>): Rules },
): Mode {
  return { ...mode, rules: (options) => ({ ...mode.rules(options as ValuesOf<Declared>), byTime: mode.byTime }) };
}

export function defaultOptions(mode: Mode): Options {
  return Object.fromEntries(Object.entries(mode.options).map(([name, option]) => [name, option.default]));
}
