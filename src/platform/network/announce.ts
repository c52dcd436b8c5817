/** Tells the local network of a server's newest rooms. */
import { randomUUID } from "node:crypto";
import type { RoomSummary } from "../../net/room/api.ts";
import { MOST_ROOMS, writeAnnouncement } from "./announcement.ts";
import { openMdns, SERVICE_TYPE } from "./mdns.ts";

export interface Announced {
  readonly address: string;
  readonly port: number;
  readonly secure: boolean;
}

const LOOK_MS = 250;

/** Answers a function that withdraws the rooms and stops. */
export function announce(
  { address, port, secure }: Announced,
  rooms: () => readonly { summary(): RoomSummary }[],
  onFault: (fault: Error) => void,
): () => Promise<void> {
  const mdns = openMdns(address, onFault), name = `windfall-${randomUUID()}`;
  let announced = "";

  // One service for all the rooms, as the library cannot withdraw one of several, nor change one in place.
  const timer = setInterval(() => {
    const txt = writeAnnouncement(secure, rooms().slice(-MOST_ROOMS).map((room) => room.summary()));
    if (JSON.stringify(txt) === announced) return;
    announced = JSON.stringify(txt);
    mdns.unpublishAll();
    mdns.publish({ name, host: `${name}.local`, type: SERVICE_TYPE, port, txt, probe: false, disableIPv6: true });
  }, LOOK_MS);

  return () => {
    clearInterval(timer);
    return new Promise((resolve) => mdns.unpublishAll(() => mdns.destroy(() => resolve())));
  };
}
