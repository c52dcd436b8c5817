/** A player for the load benchmark. It plays its own board as a client does, but only times its rival's. */
import { createPilot } from "../src/bots/driving/pilot.ts";
import { instantBot } from "../src/bots/engines/engine.ts";
import { createBoard } from "../src/net/board.ts";
import { dealtGame } from "../src/net/choice.ts";
import type { Dial, Visit } from "../src/net/client/api.ts";
import { createLine, type Heard } from "../src/net/client/line.ts";
import { type OwnBoard, playOwn } from "../src/net/client/own_board.ts";
import type { Link } from "../src/net/link.ts";
import type { News, Of } from "../src/net/messages.ts";
import { dial } from "../src/platform/network/dial.ts";
import { DEFAULT_HANDLING } from "../src/sim/handling.ts";
import { startMatch } from "../src/sim/start.ts";

/** Shared by the players of one room. */
export interface Stopwatch {
  /** When each seat sent its keys up to each tick, for those that the rival has yet to hear. */
  readonly sentMs: Map<string, number>;
  relayed(ms: number): void;
  /** The player lost its line, or its board to the referee. */
  upset(): void;
}

/** About a piece a second. */
const sourceFor: Visit["sourceFor"] = (game, seat) => createPilot(game, { seat, strength: 3, bot: instantBot() });

/** Answers a function to be called often. A timer for each of a thousand players can keep Deno from its sockets. */
export function playIn(link: Link, watch: Stopwatch): (nowMs: number) => void {
  let dueMs = 0;
  const dialAndWake: Dial = (url, { opened, received, closed }) =>
    dial(url, {
      opened: () => (opened(), advance()),
      received: (text) => (received(text), advance()),
      closed: () => (closed(), watch.upset(), advance()),
    });
  const line = createLine({
    link,
    name: "Load",
    handling: DEFAULT_HANDLING,
    plays: true,
    dial: dialAndWake,
    sourceFor,
  });
  let playing: { own: OwnBoard; seat: number; round: number; start: number } | undefined;

  function begin(deal: Of<News, "deal">): void {
    const game = dealtGame(deal), seat = deal.players.findIndex(({ member }) => member === line.member);
    const board = createBoard(game.rules, startMatch(game.rules, game).players, seat);
    playing = { own: playOwn(board, sourceFor(game, seat), () => {}), seat, round: deal.round, start: deal.start };
  }

  function hear(news: Heard, nowMs: number): void {
    if (news.kind === "deal") begin(news);
    else if (news.kind === "offer") playing?.own.offer(news);
    else if (news.kind === "frame") {
      const key = `${news.seat} ${news.until}`, sentMs = watch.sentMs.get(key);
      if (watch.sentMs.delete(key)) watch.relayed(nowMs - sentMs!);
    } else if (news.kind === "seized") {
      playing = undefined;
      watch.upset();
    } else if (news.kind === "result") {
      playing = undefined;
      watch.sentMs.clear();
      if (news.matchOver) line.send({ kind: "ready", ready: true });
    }
  }

  /** Answers with when it next has keys to send. */
  function play({ own, seat, round, start }: NonNullable<typeof playing>, nowMs: number, offered: boolean): number {
    const zeroMs = start - line.clock.offsetMs;
    if (offered || nowMs - zeroMs >= own.cutMs()) own.play(Math.floor(nowMs - zeroMs));
    for (const command of own.cut(round)) {
      if (command.kind === "keys") watch.sentMs.set(`${seat} ${command.until}`, performance.now());
      line.send(command);
    }
    return zeroMs + own.cutMs();
  }

  function advance(): void {
    const nowMs = performance.now(), heard = line.advance(nowMs), offered = heard.some(({ kind }) => kind === "offer");
    for (const news of heard) hear(news, nowMs);
    dueMs = Math.min(line.wakeMs(), playing ? play(playing, nowMs, offered) : Infinity);
  }

  line.send({ kind: "ready", ready: true });
  return (nowMs) => void (nowMs >= dueMs && advance());
}
