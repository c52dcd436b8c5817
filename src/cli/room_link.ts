import { type Link, readAddress, readLink } from "../net/link.ts";
import { BadInput, quote, refusal } from "../record/bad_input.ts";

export function readRoomLink(text: string): Link {
  const link = readLink(text);
  if (!link) throw new BadInput(refusal("a room's link, such as http://127.0.0.1:7447/r/CFHJ2346", text));
  return link;
}

export function readServer(text: string): string {
  const address = readAddress(text);
  if (!address) throw new BadInput(`must be an address such as https://example.org:7447, not ${quote(text)}`);
  return address;
}
