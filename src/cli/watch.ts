import { readLink, readReplayLink } from "../net/link.ts";
import { BadInput, refusal } from "../record/bad_input.ts";
import type { Arguments } from "./arguments.ts";
import { loadGame } from "./game_file.ts";
import { openWindow } from "./window.ts";

export async function main(args: Arguments): Promise<void> {
  const [operand] = args.operands;
  if (!/^https?:\/\//i.test(operand)) return openWindow(args, { watch: await loadGame(operand) });
  const link = readLink(operand), replay = readReplayLink(operand);
  if (!link && !replay) {
    throw new BadInput(refusal("a room's link, such as http://127.0.0.1:7447/r/CFHJ2346, or a replay's", operand));
  }
  await openWindow(args, { room: link && { link, plays: false }, replay });
}
