import type { Arguments } from "./arguments.ts";
import { loadGame } from "./game_file.ts";
import { readRoomLink } from "./room_link.ts";
import { openWindow } from "./window.ts";

export async function main(args: Arguments): Promise<void> {
  const [operand] = args.operands;
  if (/^https?:\/\//i.test(operand)) await openWindow(args, { room: { link: readRoomLink(operand), plays: false } });
  else await openWindow(args, { watch: await loadGame(operand) });
}
