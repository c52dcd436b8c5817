import type { Arguments } from "./arguments.ts";
import { readModeFlags, readSeedFlag } from "./game_flags.ts";
import { openWindow } from "./window.ts";

export async function main(args: Arguments): Promise<void> {
  await openWindow(args, { choice: readModeFlags(args), seed: readSeedFlag(args) });
}
