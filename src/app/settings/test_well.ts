/** A small endless game in which to feel the handling. */
import { MARATHON } from "../../modes/marathon.ts";
import { newGame } from "../../record/game.ts";
import type { Handling } from "../../sim/handling.ts";
import type { Show } from "../../view/show.ts";
import { boundTo } from "../controls/bindings.ts";
import { feedback, isInMotion } from "../rounds/feedback.ts";
import { pressKey, releaseKey } from "../rounds/hands.ts";
import { createLocalRound, type LocalRound } from "../rounds/local_round.ts";
import { keysOf, roundShow } from "../rounds/round.ts";
import type { SeatKeys } from "../rounds/seat_keys.ts";
import { advanceSession, sessionWakeMs, startSession } from "../rounds/session.ts";
import type { ScreenEvent, Shell } from "../screen.ts";

export interface TestWell {
  start(): void;
  stop(): void;
  isRunning(): boolean;
  /** Answers whether the event was a game key. */
  takes(event: ScreenEvent): boolean;
  advance(): void;
  wakeMs(): number;
  isMoving(): boolean;
  show(): Show;
}

export function createTestWell(shell: Shell, handling: () => Handling): TestWell {
  function fresh(): LocalRound {
    const game = newGame(MARATHON, { level: 1, goal: 0 }, shell.newSeed(), [{ handling: handling() }]);
    return createLocalRound(shell.say, { setup: { game, details: {} }, session: startSession(game) });
  }
  let round = fresh(), running = false;
  const sources = (): SeatKeys[] => [round.seats[0].person!.keys];
  const start = (): void => void ([round, running] = [fresh(), true]);

  return {
    start,
    stop: () => void ([running, round.session.recent] = [false, []]),
    isRunning: () => running,
    takes(event): boolean {
      if (event.kind === "release") releaseKey(round, event.code);
      const bound = event.kind === "press" && boundTo(keysOf(shell, round), event.code);
      if (bound) pressKey(round, event.code, bound);
      return Boolean(bound);
    },
    advance(): void {
      if (running) advanceSession(round.session, shell.nowMs, sources(), feedback(shell, round.seats));
      if (round.isOver()) start();
    },
    wakeMs: () => running ? sessionWakeMs(round.session, shell.nowMs, sources()) : Infinity,
    isMoving: () => running && isInMotion(round.moment(), round.seats),
    show: () => roundShow(shell, round),
  };
}
