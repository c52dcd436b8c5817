/** Being in a room: getting in, keeping up with it, and storing the rounds played there. */
import type { Client } from "../../net/client/api.ts";
import { createClient } from "../../net/client/client.ts";
import type { Reservation } from "../../net/leaderboard.ts";
import type { Link } from "../../net/link.ts";
import type { Member } from "../../net/lobby.ts";
import type { Asker } from "../../net/online.ts";
import type { NewRoom } from "../../net/requests.ts";
import type { RoomPlace } from "../host.ts";
import type { Shell } from "../screen.ts";
import { createSeatKeys, type SeatKeys } from "../rounds/seat_keys.ts";
import { createSharedRound, type SharedRound } from "./shared_round.ts";
import { rememberServer } from "./servers.ts";
import { failureWords, lostSeatWords, onlineName, refusalWords } from "./words.ts";

/** A room to go to, or one to make: on a standing server, or else on one that the game runs itself. */
export type Entrance =
  | RoomPlace & { readonly plays: boolean; readonly isNearby?: boolean }
  | { readonly choice: NewRoom; readonly server?: string; opened?(link: Link): void };

export interface Stay {
  /** Whether the room ends when this player leaves. */
  readonly runsServer: boolean;
  /** These are there once the room is known. */
  link?: Link;
  client?: Client;
  /** The round in play, or else the last. */
  round?: SharedRound;
  /** Why the stay is over, once it is. */
  farewell?: string;
  me(): Member | undefined;
  advance(): void;
  wakeMs(): number;
  close(): void;
}

export function startStay(shell: Shell, entrance: Entrance, farewellWords = refusalWords): Stay {
  const { say, host: { online, showRoom } } = shell;
  const server = "choice" in entrance ? entrance.server ?? online.home : undefined;
  let keys: SeatKeys | undefined, revision = -1, isRemembered = false;

  function visit(link: Link, plays: boolean, secret?: string): void {
    const { handling } = shell.settings, name = onlineName(shell);
    const sourceFor = (_: unknown, seat: number): SeatKeys => keys = createSeatKeys(seat);
    stay.link = link;
    stay.client = createClient({ link, name, handling, plays, secret, dial: online.dial, sourceFor });
    showRoom?.({ link, secret });
  }

  function remember(link: Link, { secret }: Client): void {
    showRoom?.({ link, secret });
    // A room on the local network is most likely a friend's game, which is no server to come back to.
    const isNearby = stay.runsServer || ("link" in entrance && entrance.isNearby);
    if (!isNearby && link.address !== online.home) rememberServer(shell, link.address);
  }

  function advance(): void {
    const { client } = stay;
    if (!client) return;
    const events = client.advance(shell.nowMs);
    if (client.lobby && client.round && client.round !== stay.round?.view) {
      stay.round = createSharedRound(shell, client, client.round, keys);
    }
    stay.round?.follow(events);
    for (const refusal of client.takeRefusals()) shell.notify(refusalWords(say, refusal));
    if (client.line.kind === "closed") stay.farewell = farewellWords(say, client.line.refusal);
    if (client.lobby && !isRemembered) remember(stay.link!, client);
    if (client.revision !== revision) shell.redraw();
    [revision, isRemembered] = [client.revision, client.lobby !== undefined];
  }

  const stay: Stay = {
    runsServer: "choice" in entrance && !server,
    me: () => stay.client?.lobby?.members.find(({ id }) => id === stay.client!.me),
    advance,
    wakeMs: () => stay.client?.wakeMs() ?? Infinity,
    close(): void {
      stay.round?.store();
      stay.client?.leave();
      stop?.();
      showRoom?.();
    },
  };

  const made: Asker<Link> = {
    answered(link): void {
      visit(link, true);
      if ("choice" in entrance) entrance.opened?.(link);
    },
    failed: (failure) => stay.farewell = failureWords(say, failure),
  };
  const stop = "link" in entrance
    ? void visit(entrance.link, entrance.plays, entrance.secret)
    : server
    ? online.ask(server, { kind: "createRoom", room: entrance.choice }, {
      ...made,
      // Not the link that the server gives: a client keeps to the address that it was given.
      answered: ({ code }) => made.answered({ address: server, code }),
    })
    : online.host(entrance.choice, made);
  return stay;
}

/** A room that has kept a seat for this player has no lobby to wait in: they are ready at once. */
export function takeSeat(shell: Shell, address: string, { code, ticket }: Reservation): Stay {
  const stay = startStay(shell, { link: { address, code }, plays: true, secret: ticket }, lostSeatWords);
  stay.client!.ready(true);
  return stay;
}
