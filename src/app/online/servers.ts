/** The servers that the player has been to, and finding the room that a bare code names. */
import { type Link, type ReplayLink, writeReplayLink } from "../../net/link.ts";
import type { Online, Stop } from "../../net/online.ts";
import type { Shell } from "../screen.ts";
import { MOST_SERVERS } from "../settings/settings.ts";

export const LONGEST_LINK = 200;
/** The key that copies a replay's link. */
export const LINK_LETTER = "L";

export function copyReplayLink(shell: Shell, link: ReplayLink): void {
  shell.host.setClipboard(writeReplayLink(link));
  shell.notify(shell.say("lobby-copied"));
}

export function forgetServer(shell: Shell, address: string): void {
  shell.change("online", { servers: shell.settings.online.servers.filter((other) => other !== address) });
}

export function rememberServer(shell: Shell, address: string): void {
  const others = shell.settings.online.servers.filter((other) => other !== address);
  shell.change("online", { servers: [address, ...others].slice(0, MOST_SERVERS) });
}

/** As a menu shows it. */
export function serverName(address: string): string {
  return address.replace(/^https?:\/\//, "");
}

/** Asks all the servers at once, and answers with the first that has the room. */
export function findCode(online: Online, servers: readonly string[], code: string, found: (link: Link) => void): Stop {
  const stops = servers.map((address) =>
    online.ask(address, { kind: "findRoom", code }, { answered: () => found({ address, code }), failed() {} })
  );
  return () => stops.forEach((stop) => stop());
}
