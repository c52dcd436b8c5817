import { within } from "../record/bad_input.ts";
import type { Arguments } from "./arguments.ts";
import { readRoomLink } from "./room_link.ts";
import { openWindow } from "./window.ts";

export async function main(args: Arguments): Promise<void> {
  await openWindow(args, { room: { link: within("LINK", () => readRoomLink(args.operands[0])), plays: true } });
}
