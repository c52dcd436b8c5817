/** A small endless game in which to feel the handling. */
import { MARATHON } from "../../modes/marathon.ts";
import type { Action } from "../../sim/actions.ts";
import { isAnimated, type Show } from "../../view/show.ts";
import { boundTo, keyMap } from "../controls/bindings.ts";
import { heldKeys } from "../game/held_keys.ts";
import { advanceSession, type Session, sessionWakeMs, startSession } from "../game/session.ts";
import { defaultSeats, showOf } from "../game/showing.ts";
import { present } from "../game/viewing.ts";
import { gameFor } from "../launch.ts";
import type { ScreenEvent, Shell } from "../screen.ts";

export interface TestWell {
  start(): void;
  stop(): void;
  isRunning(): boolean;
  /** Answers whether the event was a game key. */
  takes(event: ScreenEvent): boolean;
  advance(): void;
  wakeMs(): number;
  show(): Show;
}

export function createTestWell(shell: Shell): TestWell {
  const fresh = (): Session => {
    const choice = { mode: MARATHON, options: { level: 1, goal: 0 } };
    return startSession(gameFor(choice, shell.nextSeed(), shell.settings.handling), shell.nowMs);
  };
  let session = fresh(), held = heldKeys(session), running = false;

  function start(): void {
    held = heldKeys(session = fresh());
    running = true;
  }

  return {
    start,
    stop: () => void (running = false),
    isRunning: () => running,
    takes(event): boolean {
      if (event.kind === "release") held.release(event.code);
      const bound = event.kind === "press" && boundTo(keyMap(shell.host, shell.settings.keys, ["modern"]), event.code);
      if (bound) held.press(event.code, 0, bound.control as Action);
      return Boolean(bound);
    },
    advance(): void {
      if (running) present(shell, session.match, advanceSession(session, shell.nowMs));
      if (session.match.status !== "playing") start();
    },
    wakeMs: () => running ? sessionWakeMs(session) : Infinity,
    show(): Show {
      const show = showOf(
        running ? session : { ...session, recent: [] },
        defaultSeats(session),
        [],
        shell.settings.look,
      );
      if (isAnimated(show)) shell.redraw();
      return show;
    },
  };
}
