/** A server's rooms as the text of a DNS-SD record: `scheme=http`, then `CODE=MODE NAME` for each. */
import * as v from "valibot";
import { MODES } from "../../modes/list.ts";
import { readCode } from "../../net/link.ts";
import type { NearbyRoom } from "../../net/online.ts";
import type { RoomSummary } from "../../net/room/api.ts";
import { clipped, oneLine } from "../../record/text.ts";
import { originOf } from "./addresses.ts";

/** So that an announcement fits one packet. */
export const MOST_ROOMS = 10;
const LONGEST_NAME = 24;
const NAME_BYTES = 96;

function fitted(name: string): string {
  return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(NAME_BYTES)).read);
}

export function writeAnnouncement(secure: boolean, rooms: readonly RoomSummary[]): Record<string, string> {
  const entries = rooms.map(({ code, mode, players }) => [code, `${mode} ${fitted(players[0]?.name ?? "")}`]);
  return { scheme: secure ? "https" : "http", ...Object.fromEntries(entries) };
}

const SERVICE = v.object({
  port: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65535)),
  referer: v.object({ address: v.pipe(v.string(), v.ipv4()) }),
  txt: v.record(v.string(), v.optional(v.string(), "")),
});

/** Links lead to whoever sent the packet, whatever it says, so that it cannot point players at another machine. */
export function readAnnouncement(service: unknown): NearbyRoom[] {
  const { success, output } = v.safeParse(SERVICE, service);
  if (!success) return [];
  const { port, referer, txt } = output, address = originOf(referer.address, port, txt.scheme === "https");
  return Object.entries(txt).flatMap(([key, text]) => {
    const code = readCode(key), [mode, ...name] = text.split(" ");
    if (!code || !MODES.some(({ id }) => id === mode)) return [];
    return { link: { address, code }, mode, host: clipped(oneLine(name.join(" ")), LONGEST_NAME) };
  }).slice(0, MOST_ROOMS);
}
