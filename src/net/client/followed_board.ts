/** A board that is played elsewhere. It is shown at an even pace, just late enough that its frames come in time. */
import { BadInput } from "../../record/bad_input.ts";
import type { GameEvent } from "../../sim/events.ts";
import { dueMs, type NetBoard, playBoard } from "../board.ts";
import { type BoardFrame, checkTicks, readKeys } from "../frames.ts";
import { FRAME_MS } from "../timing.ts";

/** With more than this in hand it hurries, and at twice the speed with `HURRY_MS` more. Running dry makes it later. */
const IN_HAND_MS = 2 * FRAME_MS, HURRY_MS = 500;
/** With more than this in hand it leaps, and nothing of what it passes is seen or heard. */
const LEAP_MS = 2000;

export type BoardListener = (event: GameEvent, shown: boolean) => void;

export interface FollowedBoard {
  /** Throws `BadInput` unless it carries on from the last. */
  add(frame: BoardFrame): void;
  pass(elapsedMs: number): void;
  /** Through `ms`, or as far as is known. */
  catchUp(ms: number): void;
  /** How long until anything happens on it. */
  waitMs(): number;
}

export function follow(board: NetBoard, listen: BoardListener): FollowedBoard {
  const { seat, match } = board;
  let knownMs = match.ms, shownMs = match.ms;
  const speed = (): number => 1 + Math.max(0, knownMs - shownMs - IN_HAND_MS) / HURRY_MS;

  function goTo(ms: number, shown: boolean): void {
    shownMs = Math.max(shownMs, Math.min(ms, knownMs));
    playBoard(board, Math.floor(shownMs), (event) => listen(event, shown));
  }

  return {
    add(frame): void {
      checkTicks(frame.garbage.map(([ms]) => ms), knownMs, frame.until);
      if (frame.garbage.some(([, from]) => !match.players[from])) throw new BadInput("garbage from no seat");
      board.inputs.push(...readKeys(board, frame, knownMs));
      for (const [ms, from, rows] of frame.garbage) board.arrivals.push({ ms, seat, from, rows });
      knownMs = frame.until;
      if (knownMs - shownMs > LEAP_MS) goTo(knownMs - IN_HAND_MS, false);
    },
    pass: (elapsedMs) => goTo(shownMs + elapsedMs * speed(), true),
    catchUp: (ms) => goTo(ms, true),
    waitMs(): number {
      const ms = dueMs(board);
      return ms > knownMs ? Infinity : Math.ceil((ms - shownMs) / speed());
    },
  };
}
