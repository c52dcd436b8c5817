/** A player for the load benchmark. It sends a script's keys on time, and times its rival's. */
import type { Dial } from "../src/net/client/api.ts";
import { createLine, type Heard } from "../src/net/client/line.ts";
import type { Link } from "../src/net/link.ts";
import { dial } from "../src/platform/network/dial.ts";
import { DEFAULT_HANDLING } from "../src/sim/handling.ts";
import { NO_KEYS } from "../tests/support/pretend_room.ts";
import type { Script } from "./load_script.ts";

/** Shared by the players of one room. */
export interface Stopwatch {
  /** When each seat sent its keys up to each tick, for those that the rival has yet to hear. */
  readonly sentMs: Map<string, number>;
  relayed(ms: number): void;
  /** The player lost its line, or its board to the referee. */
  upset(cause: string): void;
}

interface Playing {
  readonly seat: number;
  readonly round: number;
  readonly start: number;
  /** Its place in the script. */
  next: number;
  offersToTake: number;
}

const VISIT = { name: "Load", handling: DEFAULT_HANDLING, plays: true, sourceFor: () => NO_KEYS };

/** Answers a function to be called often. A timer for each of a thousand players can keep Deno from its sockets. */
export function playIn(link: Link, scripts: readonly Script[], watch: Stopwatch): (nowMs: number) => void {
  const dialAndWake: Dial = (url, { opened, received, closed }) =>
    dial(url, {
      opened: () => (opened(), advance()),
      received: (text) => (received(text), advance()),
      closed: () => (closed(), watch.upset("line closed"), advance()),
    });
  const line = createLine({ ...VISIT, link, dial: dialAndWake });
  let playing: Playing | undefined, dueMs = 0;

  function hear(news: Heard, nowMs: number): void {
    if (news.kind === "deal") {
      const seat = news.players.findIndex(({ member }) => member === line.member);
      playing = { seat, round: news.round, start: news.start, next: 0, offersToTake: 0 };
    } else if (news.kind === "offer" && playing) playing.offersToTake++;
    else if (news.kind === "frame") {
      const key = `${news.seat} ${news.until}`, sentMs = watch.sentMs.get(key);
      if (watch.sentMs.delete(key)) watch.relayed(nowMs - sentMs!);
    } else if (news.kind === "seized") {
      playing = undefined;
      watch.upset(news.foul ?? "board abandoned");
    } else if (news.kind === "result") {
      playing = undefined;
      watch.sentMs.clear();
      if (news.matchOver) line.send({ kind: "ready", ready: true });
    }
  }

  /** Answers with when it next has keys to send. */
  function play(playing: Playing, nowMs: number): number {
    const { seat, round, start } = playing, zeroMs = start - line.clock.offsetMs;
    for (;; playing.next++) {
      const keys = scripts[seat][playing.next];
      if (!keys || keys.takes.length > playing.offersToTake) return Infinity;
      if (nowMs < zeroMs + keys.until) return zeroMs + keys.until;
      playing.offersToTake -= keys.takes.length;
      watch.sentMs.set(`${seat} ${keys.until}`, performance.now());
      line.send({ ...keys, round });
    }
  }

  function advance(): void {
    const nowMs = performance.now();
    for (const news of line.advance(nowMs)) hear(news, nowMs);
    dueMs = Math.min(line.wakeMs(), playing ? play(playing, nowMs) : Infinity);
  }

  line.send({ kind: "ready", ready: true });
  return (nowMs) => void (nowMs >= dueMs && advance());
}
