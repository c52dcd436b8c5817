import { newSeed, runOnDesktop } from "../platform/desktop.ts";
import { newGame } from "../record/game.ts";
import type { Arguments } from "./arguments.ts";
import { readModeFlags, readSeedFlag } from "./game_flags.ts";

export async function main(args: Arguments): Promise<void> {
  const choice = readModeFlags(args), seed = readSeedFlag(args);
  const game = choice && newGame(choice.mode, choice.options, seed ?? newSeed());
  await runOnDesktop({ game, seed }, args.window);
}
