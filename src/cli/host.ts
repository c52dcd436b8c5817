import { readChoice } from "../net/choice.ts";
import { type Link, readAddress, writeLink } from "../net/link.ts";
import { BadInput, quote } from "../record/bad_input.ts";
import { type Arguments, readFlag } from "./arguments.ts";
import { readModeFlags, readSeatsFlag } from "./game_flags.ts";
import { print } from "./print.ts";
import { openWindow } from "./window.ts";

function readServer(text: string): string {
  const address = readAddress(text);
  if (!address) throw new BadInput(`must be an address such as https://example.org:7447, not ${quote(text)}`);
  return address;
}

export async function main(args: Arguments): Promise<void> {
  const { mode, options } = readModeFlags({ ...args, flags: { mode: ["versus"], ...args.flags } })!;
  const choice = readChoice({ mode: mode.id, options, seats: readSeatsFlag(args) });
  const opened = (link: Link): void => void print(writeLink(link));
  await openWindow(args, { room: { choice, server: readFlag(args.flags, "server", readServer), opened } });
}
