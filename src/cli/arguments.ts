/** Splits the command line, and refuses what the command does not take. */
import { parseArgs } from "node:util";
import { BadInput, quote, unknownName, within } from "../record/bad_input.ts";
import type { Viewport } from "../scene/scene.ts";
import { type Command, COMMANDS, COMMON_FLAGS, type FlagName, FLAGS } from "./commands.ts";
import { userPath } from "./user_files.ts";

export interface Arguments {
  readonly command: Command;
  readonly operands: readonly string[];
  /** Every value given for each flag, in order. A switch has "". */
  readonly flags: Readonly<Partial<Record<FlagName, string[]>>>;
  readonly window?: Viewport;
  readonly dataDir?: string;
  readonly mute?: boolean;
}

const WINDOW_SIDE = { min: 64, max: 8192 };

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

function readWindowSize(text: string): Viewport {
  const { min, max } = WINDOW_SIDE;
  const [width, height] = text.match(/^(\d+)[x×](\d+)$/i)?.slice(1).map(Number) ?? [];
  if ([width, height].every((side) => side >= min && side <= max)) return { width, height };
  throw new BadInput(`must be WIDTHxHEIGHT, each from ${min} to ${max}, not ${quote(text)}`);
}

function readFolder(text: string): string {
  if (text === "") throw new BadInput("must name a folder");
  return userPath(text);
}

function split(args: readonly string[]): { words: string[]; flags: Partial<Record<FlagName, string[]>> } {
  const options = Object.fromEntries(
    Object.entries(FLAGS).map(([name, flag]) => [name, { type: "value" in flag ? "string" : "boolean" } as const]),
  );
  // Not strict: its own refusals run to several lines and suggest nothing.
  const { positionals, tokens } = parseArgs({
    args: [...args],
    options: { ...options, help: { type: "boolean", short: "h" } },
    strict: false,
    tokens: true,
  });
  const flags: Partial<Record<FlagName, string[]>> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(FLAGS, token.name)) {
      throw new BadInput(unknownName("flag", token.rawName, Object.keys(FLAGS).map((name) => `--${name}`)));
    }
    const name = token.name as FlagName, flag = FLAGS[name];
    const missing = token.value === undefined || (!token.inlineValue && token.value.startsWith("--"));
    if ("value" in flag && missing) throw new BadInput(`--${name}: needs a value, as in --${name} ${flag.value}`);
    if (!("value" in flag) && !missing) throw new BadInput(`--${name}: takes no value`);
    (flags[name] ??= []).push(token.value ?? "");
  }
  return { words: positionals, flags };
}

export function readArguments(args: readonly string[]): Arguments {
  const { words: [name = "", ...operands], flags } = split(args[0] === "--" ? args.slice(1) : args);
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new BadInput(unknownName("command", name, Object.keys(COMMANDS).filter((known) => known)));
  }
  const command = COMMANDS[name], title = `windfall ${name}`.trim();
  if (flags.help || flags.version) return { command, operands, flags };

  const allowed = [...command.flags, ...COMMON_FLAGS];
  const stray = Object.keys(flags).find((flag) => !allowed.includes(flag as FlagName));
  if (stray) throw new BadInput(`--${stray}: not for "${title}"; allowed: --${allowed.join(", --")}`);
  if (operands.length !== command.operands.length) {
    const fault = operands.length > command.operands.length
      ? `unexpected ${quote(operands[command.operands.length])}`
      : `${command.operands[operands.length]} is missing`;
    throw new BadInput(`${fault}; usage: ${[title, ...command.operands].join(" ")}`);
  }
  const window = readFlag(flags, "window", readWindowSize), dataDir = readFlag(flags, "data-dir", readFolder);
  return { command, operands, flags, window, dataDir, mute: "mute" in flags };
}
