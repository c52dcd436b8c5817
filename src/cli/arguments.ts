/** What a command is given, and reading values from it. */
import { within } from "../record/bad_input.ts";
import type { Viewport } from "../scene/scene.ts";
import type { LanguageChoice } from "../text/languages.ts";
import type { FlagName } from "./flags.ts";

export interface Arguments {
  readonly operands: readonly string[];
  /** Every value given for each flag, in order. A switch has "". */
  readonly flags: Readonly<Partial<Record<FlagName, string[]>>>;
  readonly window?: Viewport;
  readonly dataDir?: string;
  readonly language?: LanguageChoice;
  readonly mute?: boolean;
}

/** The flag's last value as `read` takes it, or undefined if it was not given. */
export function readFlag<T>(flags: Arguments["flags"], name: FlagName, read: (text: string) => T): T | undefined {
  const text = flags[name]?.at(-1);
  return text === undefined ? undefined : within(`--${name}`, () => read(text));
}

/** A number or a truth value where the text spells one, to be checked like a value in a file. */
export function typedValue(text: string): unknown {
  if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : text;
}
