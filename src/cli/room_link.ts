import { type Link, readLink } from "../net/link.ts";
import { BadInput, refusal } from "../record/bad_input.ts";

export function readRoomLink(text: string): Link {
  const link = readLink(text);
  if (!link) throw new BadInput(refusal("a room's link, such as http://127.0.0.1:7447/r/CFHJ2346", text));
  return link;
}
