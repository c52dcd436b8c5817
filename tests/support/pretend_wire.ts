/** A network on a pretend clock, with lines that delay, stall and drop. Like TCP, a connection keeps its order. */
import type { Dial } from "../../src/net/client/api.ts";
import type { Attached } from "../../src/net/room/api.ts";
import type { Wire } from "../../src/net/wire.ts";
import { createRandom, roll } from "../../src/sim/random.ts";

/** A room, a client or a whole app. It is advanced whenever it asks, by the network's time. */
export interface Sleeper {
  advance(nowMs: number): unknown;
  wakeMs(): number;
}

export interface LineQuality {
  /** The round trip, and up to how much more each one-way trip takes. */
  readonly pingMs?: number;
  readonly jitterMs?: number;
}

export interface PretendLine {
  readonly dial: Dial;
  /** Holds everything back for a while, and loses nothing. */
  stall(ms: number): void;
  /** Loses every connection, with what is on its way, and any dialled meanwhile. `quietly` tells neither end. */
  cut(ms: number, how?: "quietly"): void;
  /** These rewrite what a client sends, and what it is sent. */
  tamper?: (text: string) => string;
  tamperBack?: (text: string) => string;
}

export interface PretendNetwork {
  readonly nowMs: number;
  add(sleeper: Sleeper): void;
  /** `accept` is the server. */
  line(accept: (wire: Wire, url: string) => Attached, quality?: LineQuality): PretendLine;
  at(ms: number, act: () => void): void;
  /** Lets this much time pass. */
  run(ms: number): void;
  /** Throws if it takes longer than `mostMs`. */
  runUntil(done: () => unknown, mostMs?: number): void;
}

const MOST_TURNS_AN_INSTANT = 10_000;

export function pretendNetwork(seed = 0): PretendNetwork {
  const random = createRandom(seed, 50), sleepers: Sleeper[] = [], agenda: { ms: number; act(): void }[] = [];
  let nowMs = 0, turns = 0;

  function at(ms: number, act: () => void): void {
    agenda.splice(agenda.findLastIndex((entry) => entry.ms <= ms) + 1, 0, { ms, act });
  }

  /** Does all that is due at the next moment, unless that is after `lastMs`. */
  function turn(lastMs: number): boolean {
    const wakes = sleepers.map((sleeper) => sleeper.wakeMs());
    const ms = Math.max(nowMs, Math.ceil(Math.min(agenda[0]?.ms ?? Infinity, ...wakes)));
    if (ms > lastMs) return false;
    turns = ms === nowMs ? turns + 1 : 0;
    if (turns > MOST_TURNS_AN_INSTANT) throw new Error(`something keeps asking to be woken at ${ms} ms`);
    nowMs = ms;
    wakes.forEach((wakeMs, i) => wakeMs <= nowMs && sleepers[i].advance(nowMs));
    while (agenda[0]?.ms <= nowMs) agenda.shift()!.act();
    return true;
  }

  function line(accept: (wire: Wire, url: string) => Attached, { pingMs = 20, jitterMs = 0 }: LineQuality = {}) {
    const breakers = new Set<(quietly: boolean) => void>();
    let stalledUntilMs = 0, cutUntilMs = 0, cutQuietly = false;

    /** One direction of one connection. */
    function lane(isCut: () => boolean): (deliver: () => void) => void {
      let lastMs = 0;
      return (deliver) => {
        const tripMs = Math.round(pingMs / 2 + roll(random) * jitterMs);
        lastMs = Math.max(lastMs, Math.max(nowMs, stalledUntilMs) + tripMs);
        at(lastMs, () => isCut() || deliver());
      };
    }

    const dial: Dial = (url, listener) => {
      let lost = false, clientGone = false, serverGone = false, attached: Attached | undefined;
      const up = lane(() => lost), down = lane(() => lost);
      const closeServer = () => serverGone || (serverGone = true, attached?.closed(nowMs));
      const closeClient = () => clientGone || (clientGone = true, listener.closed());
      function sever(quietly: boolean): void {
        lost = true;
        if (!quietly) at(nowMs + 1, () => (closeServer(), closeClient()));
      }
      if (nowMs < cutUntilMs) sever(cutQuietly);
      else breakers.add(sever);
      up(() => {
        down(() => clientGone || listener.opened());
        attached = accept({
          send(text): void {
            if (!serverGone) down(() => clientGone || listener.received(pretend.tamperBack?.(text) ?? text));
          },
          close: () => (serverGone = true, down(closeClient)),
        }, url);
      });
      return {
        send(text): void {
          const sent = pretend.tamper?.(text) ?? text;
          if (!clientGone) up(() => serverGone || attached!.receive(sent, nowMs));
        },
        close: () => (clientGone = true, up(closeServer)),
      };
    };

    const pretend: PretendLine = {
      dial,
      stall: (ms) => stalledUntilMs = Math.max(stalledUntilMs, nowMs + ms),
      cut(ms, how): void {
        [cutUntilMs, cutQuietly] = [Math.max(cutUntilMs, nowMs + ms), how === "quietly"];
        for (const sever of breakers) sever(cutQuietly);
        breakers.clear();
      },
    };
    return pretend;
  }

  return {
    get nowMs(): number {
      return nowMs;
    },
    add: (sleeper) => void sleepers.push(sleeper),
    line,
    at,
    run(ms): void {
      const lastMs = nowMs + ms;
      while (turn(lastMs)) continue;
      nowMs = lastMs;
    },
    runUntil(done, mostMs = 600_000): void {
      const lastMs = nowMs + mostMs;
      while (!done()) if (!turn(lastMs)) throw new Error(`still waiting after ${mostMs} ms for ${done}`);
    },
  };
}
