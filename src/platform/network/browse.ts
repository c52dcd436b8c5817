/** Keeps a list of the rooms that are announced on the local network. */
import type { Browser, Service } from "bonjour-service";
import type { NearbyRoom, Stop } from "../../net/online.ts";
import { localAddress } from "./addresses.ts";
import { readAnnouncement } from "./announcement.ts";
import { openMdns, SERVICE_TYPE } from "./mdns.ts";

const ASK_MS = 2000;
/** A server that has crashed says no goodbye. */
const FORGET_MS = 2.5 * ASK_MS;
/** Longer than the gap between the goodbye and the announcement that make up a change. */
const SETTLE_MS = 100;
const MOST_SERVERS = 32;

export function browse(onRooms: (rooms: NearbyRoom[]) => void, onFault: (fault: Error) => void): Stop {
  const address = localAddress();
  if (!address) throw new Error("this machine is on no network");
  const mdns = openMdns(address, onFault), servers = new Map<string, { rooms: NearbyRoom[]; heardMs: number }>();
  let browser: Browser | undefined, reported: string | undefined;

  function hear(service: Service): void {
    if (!servers.has(service.fqdn) && servers.size >= MOST_SERVERS) return;
    servers.set(service.fqdn, { rooms: readAnnouncement(service), heardMs: performance.now() });
  }

  /** With a new browser each time, as an old one says nothing of a server that is still there. */
  function ask(): void {
    browser?.stop();
    browser = mdns.find({ type: SERVICE_TYPE }, hear);
    browser.on("txt-update", hear).on("down", ({ fqdn }: Service) => servers.delete(fqdn));
  }

  function report(): void {
    for (const [name, { heardMs }] of servers) if (performance.now() - heardMs > FORGET_MS) servers.delete(name);
    const rooms = [...servers.keys()].sort().flatMap((name) => servers.get(name)!.rooms);
    if (JSON.stringify(rooms) === reported) return;
    reported = JSON.stringify(rooms);
    onRooms(rooms);
  }

  const timers = [setInterval(ask, ASK_MS), setInterval(report, SETTLE_MS)];
  ask();
  return () => {
    timers.forEach(clearInterval);
    mdns.destroy();
  };
}
