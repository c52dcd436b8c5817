/** Splits the command line, and refuses what the command does not take. */
import { parseArgs } from "node:util";
import { readLanguage } from "../app/settings/language.ts";
import { BadInput, quote, unknownName } from "../record/bad_input.ts";
import type { Viewport } from "../scene/scene.ts";
import { type Arguments, readFlag } from "./arguments.ts";
import { type Command, COMMANDS, COMMON_FLAGS } from "./commands.ts";
import { type FlagName, FLAGS } from "./flags.ts";
import { userPath } from "./user_files.ts";

const WINDOW_SIDE = { min: 64, max: 8192 };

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

export function readCommandLine(args: readonly string[]): Arguments & { command: Command } {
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
  const language = readFlag(flags, "language", readLanguage);
  return { command, operands, flags, window, dataDir, language, mute: "mute" in flags };
}
