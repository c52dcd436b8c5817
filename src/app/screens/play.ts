/** A game being played. */
import type { Action } from "../../sim/actions.ts";
import type { GameEvent } from "../../sim/events.ts";
import { dangerOf } from "../../view/danger.ts";
import { CLOCK_STEP_MS, showsPace } from "../../view/figures.ts";
import { sideOf } from "../../view/solid/camera.ts";
import { boundTo } from "../controls/bindings.ts";
import { inWorld } from "../controls/from_camera.ts";
import { withHeldCommands } from "../game/held_commands.ts";
import { heldKeys } from "../game/held_keys.ts";
import { keepGame } from "../game/keeping.ts";
import { followPractice } from "../game/practice.ts";
import { restart, travel } from "../game/rematch.ts";
import { advanceSession, flushInputs, isAtEnd, resumeSession, sessionWakeMs } from "../game/session.ts";
import { commandAt, keysAt, showAt, type Table } from "../game/table.ts";
import { drawShow, present, steerView } from "../game/viewing.ts";
import { hasOverslept, type Screen, type ScreenEvent, type Shell } from "../screen.ts";
import { pauseScreen } from "./pause.ts";
import { puzzleEndScreen } from "./puzzle_end.ts";
import { resultScreen } from "./result.ts";

/** The last picture stays this long before the result, which also lets keys still being hit go unheard. */
const LAST_LOOK_MS = 1000;
const CHECKPOINT_MS = 3000;
const HINT_POLL_MS = 20;

/** Starts or resumes the table's game. */
export function playScreen(shell: Shell, table: Table): Screen {
  const { session, seats, practice, judge } = table, { match, game: { rules, seed } } = session;
  const held = heldKeys(session);
  const isOver = (): boolean => isAtEnd(session) || (judge?.verdict(match) ?? "open") !== "open", cameOver = isOver();
  let endedMs: number | undefined, keptMs = shell.nowMs, hintAwaited = false, running = false;

  /** When the clock on screen next changes. */
  function clockStepMs(): number {
    if (!showsPace(rules) || seats.length > 1) return Infinity;
    return session.originMs + (Math.floor(match.ms / CLOCK_STEP_MS) + 1) * CLOCK_STEP_MS;
  }

  function wakeMs(): number {
    if (!running) return shell.nowMs;
    if (endedMs !== undefined) return endedMs + LAST_LOOK_MS;
    return Math.min(
      sessionWakeMs(session),
      clockStepMs(),
      keptMs + CHECKPOINT_MS,
      hintAwaited ? shell.nowMs + HINT_POLL_MS : Infinity,
    );
  }

  function keep(): void {
    if (endedMs === undefined && !cameOver) keepGame(shell, table);
    keptMs = shell.nowMs;
  }

  function answer(events: readonly GameEvent[]): void {
    for (const event of events) judge?.see(event);
    present(shell, match, events);
    if (endedMs !== undefined || !isOver()) return;
    keep();
    session.stopped = true;
    endedMs = shell.nowMs;
  }

  function pause(): void {
    held.releaseAll();
    answer(flushInputs(session));
    if (endedMs === undefined) shell.show(pauseScreen(shell, table, () => shell.resume(table)));
  }

  function followHint(): void {
    if (!practice) return;
    const changed = followPractice(practice, session, shell.host.think), plan = practice.thought?.plan;
    if (changed || (hintAwaited && plan)) shell.redraw();
    hintAwaited = practice.thought !== undefined && !plan;
  }

  function advance(): void {
    // The clock starts here and not sooner, as setting up a long game can take a while.
    if (!running) resumeSession(session, keptMs = shell.nowMs);
    running = true;
    if (endedMs === undefined && hasOverslept(shell, wakeMs())) return pause();
    if (endedMs === undefined && shell.nowMs >= clockStepMs()) shell.redraw();
    answer(advanceSession(session, shell.nowMs));
    followHint();
    if (shell.nowMs >= keptMs + CHECKPOINT_MS) keep();
    if (endedMs !== undefined && shell.nowMs >= wakeMs()) {
      shell.show((judge ? puzzleEndScreen : resultScreen)(shell, table));
    }
  }

  function handle(event: ScreenEvent): void {
    if (event.kind === "release") return held.release(event.code);
    if (event.kind === "hover" || event.kind === "repeat" || event.kind === "text") return;
    const command = commandAt(shell, table, event), keys = keysAt(shell, table);
    if (event.kind === "blur" || command === "pause") return pause();
    if (command === "undo" || command === "redo") return travel(shell, table, command);
    if (command === "hint" && practice) practice.hinting = !practice.hinting;
    if (rules.size.depth > 1 && steerView(shell, seats.map((seat) => seat.camera), keys, event)) return;
    const bound = event.kind === "press" && boundTo(keys, event.code);
    if (bound) held.press(event.code, bound.seat, inWorld(bound.control as Action, sideOf(seats[bound.seat].camera)));
  }

  return withHeldCommands(shell, () => keysAt(shell, table), {
    quit: shell.quit,
    restart: () => restart(shell, table),
  }, {
    handle,
    advance,
    wakeMs,
    leave(): void {
      answer(flushInputs(session));
      keep();
    },
    music: () =>
      endedMs === undefined
        ? { tune: seed, danger: Math.max(...match.players.map((player) => dangerOf(rules, player))) }
        : null,
    draw: (scene) => drawShow(shell, scene, showAt(shell, table), true),
  });
}
