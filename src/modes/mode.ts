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
  /** One of the custom rules, which menus show only to those who ask. Its help is under `LABEL.help`. */
  readonly custom?: boolean;
}

export interface NumberOption extends OptionBase {
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** What 0 means, where it is not a count. */
  readonly zero?: string;
  readonly unit?: "percent" | "ms" | "seconds" | "times";
  /** How far a menu moves it at a time. */
  readonly stride?: number;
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
  /** Its picture in a list: a square of board letters, with "/" between the rows. */
  readonly emblem: string;
  readonly options: Readonly<Record<string, Option>>;
  /** `options` must be valid. Any that it lacks are at their defaults. */
  rules(options: Options): Rules;
}

export type ValuesOf<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends ChoiceOption<infer T> ? T : number;
};

/** Gives `rules` its options under their own names and types. */
export function defineMode<Declared extends Record<string, Option>>(
  mode: Omit<Mode, "options" | "rules"> & { options: Declared; rules(options: ValuesOf<Declared>): Rules },
): Mode {
  const defaults = defaultsOf(mode.options);
  return { ...mode, rules: (options) => ({ ...mode.rules({ ...defaults, ...options }), byTime: mode.byTime }) };
}

/** The names of the options that are not at their defaults, and make a difference. */
export function changedOptions(mode: Mode, options: Options): string[] {
  return Object.entries(mode.options)
    .filter(([name, option]) =>
      (options[name] ?? option.default) !== option.default && (option.matters?.(options) ?? true)
    )
    .map(([name]) => name);
}

export function defaultsOf<Declared extends Record<string, Option>>(options: Declared): ValuesOf<Declared> {
  return Object.fromEntries(Object.entries(options).map(([name, one]) => [name, one.default])) as ValuesOf<Declared>;
}

/** Custom rules are left out until they are set, so that a standard game's file does not list them. */
export function defaultOptions(mode: Mode): Options {
  return defaultsOf(Object.fromEntries(Object.entries(mode.options).filter(([, option]) => !option.custom)));
}
