/** How much each sender, and all of them together, may have of the server. */
import { isLoopback } from "../network/addresses.ts";
import type { LimitName, Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import { Refused } from "./refused.ts";
import { createCounts } from "./counts.ts";

export type Release = () => void;

export interface Share {
  /** Throws `Refused` if there is none to be had. */
  take(sender: string): Release;
  taken(): number;
}

export interface Gate {
  readonly rooms: Share;
  readonly connections: Share;
  /** These two throw `Refused` for a sender who has had too many. */
  countRequest(sender: string): void;
  /** It is a wrong guess if `find` finds nothing. */
  guess<Found>(sender: string, find: () => Promise<Found | undefined>): Promise<Found | undefined>;
}

const MINUTE_MS = 60_000;

/** The server's own machine has no share of its own, as it may be a tunnel for many. It may not guess, though. */
export function createGate(limits: Limits, log: Log): Gate {
  const requests = createCounts<string>(MINUTE_MS), guesses = createCounts<string>(MINUTE_MS);

  function share(what: "rooms" | "connections"): Share {
    const most = limits[`max-${what}`], mostEach = limits[`max-${what}-each`], held = createCounts<string>();
    let taken = 0;
    return {
      take(sender): Release {
        if (taken >= most) throw new Refused("serverFull", `the server is full: its limit is ${most} ${what}`);
        if (held.of(sender) >= mostEach && !isLoopback(sender)) {
          throw new Refused("tooManyConnections", `too many ${what} from your address: the limit is ${mostEach}`);
        }
        taken++;
        held.add(sender);
        return () => {
          taken--;
          held.add(sender, -1);
        };
      },
      taken: () => taken,
    };
  }

  /** Logged once, so that a flood of requests is not also a flood of lines. */
  function noteIfAtLimit(sender: string, count: number, limit: LimitName): void {
    if (count === limits[limit]) log("limitReached", { sender, limit });
  }

  function tooMany(what: string, limit: LimitName): Refused {
    return new Refused("tooManyTries", `too many ${what}: the limit is ${limits[limit]} a minute`);
  }

  function checkGuesses(sender: string): void {
    if (guesses.of(sender) >= limits["max-guesses"]) throw tooMany("wrong codes", "max-guesses");
  }

  return {
    rooms: share("rooms"),
    connections: share("connections"),
    countRequest(sender): void {
      if (isLoopback(sender)) return;
      if (requests.of(sender) >= limits["max-requests"]) throw tooMany("requests", "max-requests");
      noteIfAtLimit(sender, requests.add(sender), "max-requests");
    },
    async guess(sender, find) {
      checkGuesses(sender);
      const found = await find();
      // Again, or guesses that are sent all at once would all be answered.
      checkGuesses(sender);
      if (!found) noteIfAtLimit(sender, guesses.add(sender), "max-guesses");
      return found;
    },
  };
}
