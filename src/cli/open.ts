import { runOnDesktop } from "../platform/desktop/open.ts";
import type { Arguments } from "./arguments.ts";
import { readModeFlags, readSeedFlag } from "./game_flags.ts";

export async function main(args: Arguments): Promise<void> {
  await runOnDesktop({ choice: readModeFlags(args), seed: readSeedFlag(args), mute: args.mute }, args);
}
