/** The board that a client plays. Its keys act at once, and go to the referee in batches afterwards. */
import type { GameEvent } from "../../sim/events.ts";
import type { InputSource } from "../../sim/source.ts";
import { dueMs, isOut, type NetBoard, playBoard, playTaking } from "../board.ts";
import { cancelAgainst } from "../crossing.ts";
import { framesOf } from "../frames.ts";
import type { ClientCommand, News, Of } from "../messages.ts";
import { FRAME_MS } from "../timing.ts";

export interface OwnBoard {
  offer(offer: Of<News, "offer">): void;
  play(untilMs: number): void;
  /** What is due to be sent. */
  cut(round: number): ClientCommand[];
  dueMs(): number;
  cutMs(): number;
}

/** The referee must have `board` just as it stands. */
export function playOwn(board: NetBoard, source: InputSource, listen: (event: GameEvent) => void): OwnBoard {
  const offers: Of<News, "offer">[] = [], launches: { rows: number }[] = [];
  let takes: number[] = [], sentMs = board.match.ms, urgent = false;

  function see(event: GameEvent): void {
    if (event.kind === "launch") launches.push({ rows: event.rows });
    urgent ||= event.kind === "launch" || event.kind === "out";
    listen(event);
  }

  function take(ms: number): void {
    const { from, rows: offered, seen } = offers.shift()!;
    const rows = board.rules.garbageWait ? cancelAgainst(launches.slice(seen), offered) : offered;
    if (rows > 0) board.arrivals.push({ ms, seat: board.seat, from, rows });
    takes.push(ms);
    urgent = true;
  }

  const play = (untilMs: number): void => playBoard(board, untilMs, see, source);
  const cutMs = (): number => urgent ? board.match.ms : isOut(board) ? Infinity : sentMs + FRAME_MS;
  return {
    offer: (offer) => void offers.push(offer),
    play: (untilMs) => playTaking(board, untilMs, offers, { play, take }),
    cut(round): ClientCommand[] {
      if (board.match.ms < cutMs()) return [];
      const commands = framesOf(board, sentMs).map(({ until, keys }): ClientCommand => {
        const taken = takes.filter((ms) => ms <= until);
        takes = takes.slice(taken.length);
        return { kind: "keys", round, until, keys, takes: taken };
      });
      [sentMs, urgent] = [board.match.ms, false];
      return commands;
    },
    dueMs(): number {
      if (isOut(board)) return Infinity;
      return Math.min(dueMs(board, source), Math.max(board.match.ms, offers[0]?.sent ?? Infinity) + 1);
    },
    cutMs,
  };
}
