import { runOnDesktop } from "../platform/desktop/open.ts";
import type { Arguments } from "./arguments.ts";
import { loadPosition } from "./game_file.ts";

export async function main(args: Arguments): Promise<void> {
  await runOnDesktop({ play: await loadPosition(args.operands[0]), mute: args.mute }, args);
}
