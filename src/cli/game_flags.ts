/** `--mode`, `--set`, `--seed`, `--seats` and `--speed`. */
import { SPEED_RANGE } from "../bots/strengths.ts";
import type { Mode, Options } from "../modes/mode.ts";
import { BadInput, quote, wholeNumber, within } from "../record/bad_input.ts";
import { chooseMode, chooseOptions, chooseSeed } from "../record/choice.ts";
import { MOST_SEATS } from "../sim/rules.ts";
import { type Arguments, readFlag, typedValue } from "./arguments.ts";

function readSetting(text: string): [string, unknown] {
  const at = text.indexOf("=");
  if (at < 1) throw new BadInput(`must be KEY=VALUE, not ${quote(text)}`);
  return [text.slice(0, at), typedValue(text.slice(at + 1))];
}

export function readModeFlags({ flags }: Arguments): { mode: Mode; options: Options } | undefined {
  const mode = readFlag(flags, "mode", chooseMode);
  if (!mode && flags.set) throw new BadInput("--set: needs --mode, to say whose option it is");
  return mode && {
    mode,
    options: within("--set", () => chooseOptions(mode, Object.fromEntries((flags.set ?? []).map(readSetting)))),
  };
}

export function readSeedFlag({ flags }: Arguments): number | undefined {
  return readFlag(flags, "seed", (text) => chooseSeed(typedValue(text)));
}

export function readSpeedFlag({ flags }: Arguments): number | undefined {
  return readFlag(flags, "speed", (text) => {
    const speed = Number(text), { min, max } = SPEED_RANGE;
    if (speed >= min && speed <= max) return speed;
    throw new BadInput(`must be a number from ${min} to ${max}, not ${quote(text)}`);
  });
}

export function readSeatsFlag({ flags }: Arguments): number | undefined {
  return readFlag(flags, "seats", (text) => wholeNumber(typedValue(text), 2, MOST_SEATS));
}
