import { readChoice } from "../net/choice.ts";
import { type Link, writeLink } from "../net/link.ts";
import { type Arguments, readFlag } from "./arguments.ts";
import { readModeFlags, readSeatsFlag } from "./game_flags.ts";
import { print } from "./print.ts";
import { readServer } from "./room_link.ts";
import { openWindow } from "./window.ts";

export async function main(args: Arguments): Promise<void> {
  const { mode, options } = readModeFlags({ ...args, flags: { mode: ["versus"], ...args.flags } })!;
  const choice = readChoice({ mode: mode.id, options, seats: readSeatsFlag(args) });
  const opened = (link: Link): void => void print(writeLink(link));
  await openWindow(args, { room: { choice, server: readFlag(args.flags, "server", readServer), opened } });
}
