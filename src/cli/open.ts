import { BadInput } from "../record/bad_input.ts";
import type { Arguments } from "./arguments.ts";
import { checkEngineCanPlay, readEngineFlag } from "./engine_flags.ts";
import { readModeFlags, readSeedFlag } from "./game_flags.ts";
import { openWindow } from "./window.ts";

export async function main(args: Arguments): Promise<void> {
  const choice = readModeFlags(args), engine = readEngineFlag(args);
  if (engine && choice) {
    if (!choice.mode.rules(choice.options).versus) {
      throw new BadInput(`--engine: has a seat only in versus; for ${choice.mode.id}, use "windfall bot"`);
    }
    checkEngineCanPlay(choice);
  }
  await openWindow(args, { choice, seats: engine && ["keys", "engine"], seed: readSeedFlag(args) }, engine);
}
