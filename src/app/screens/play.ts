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
import { followPractice, redo, undo } from "../game/practice.ts";
import { advanceSession, flushInputs, resumeSession, sessionWakeMs } from "../game/session.ts";
import { commandAt, keysAt, playAgain, showAt, type Table } from "../game/table.ts";
import { drawShow, present, steerView } from "../game/viewing.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";
import { pauseScreen } from "./pause.ts";
import { puzzleEndScreen } from "./puzzles.ts";
import { resultScreen } from "./result.ts";

/** Waking this much later than planned means that the machine slept, not that a frame was slow. */
const ASLEEP_MS = 2000;
/** The last picture stays this long before the result, which also lets keys still being hit go unheard. */
const LAST_LOOK_MS = 1000;
const CHECKPOINT_MS = 3000;
const HINT_POLL_MS = 20;

/** Carries on from one piece back or on, if there is one. */
export function travel(shell: Shell, table: Table, way: "undo" | "redo"): void {
  const { practice } = table;
  const session = practice &&
    (way === "undo" ? undo(practice, table.session, shell.nowMs) : redo(practice, shell.nowMs));
  if (!session) return;
  // A finished game stays in the history as it ended.
  const id = table.session.match.status === "playing" ? table.id : shell.host.history.newId();
  const seats = table.seats.map((seat, i) => ({ ...seat, tally: session.counters[i] }));
  shell.host.sound.play({ name: "hold" });
  shell.show(playScreen(shell, { ...table, id, session, seats }));
}

/** Starts or resumes the table's game. */
export function playScreen(shell: Shell, table: Table): Screen {
  const { session, seats, practice, judge } = table, { match, game: { rules, seed } } = session;
  const held = heldKeys(session);
  let endedMs: number | undefined, keptMs = shell.nowMs, hintAwaited = false;
  resumeSession(session, shell.nowMs);

  /** When the clock on screen next changes. */
  function clockStepMs(): number {
    if (!showsPace(rules) || seats.length > 1) return Infinity;
    return session.originMs + (Math.floor(match.ms / CLOCK_STEP_MS) + 1) * CLOCK_STEP_MS;
  }

  function wakeMs(): number {
    if (endedMs !== undefined) return endedMs + LAST_LOOK_MS;
    return Math.min(
      sessionWakeMs(session),
      clockStepMs(),
      keptMs + CHECKPOINT_MS,
      hintAwaited ? shell.nowMs + HINT_POLL_MS : Infinity,
    );
  }

  function keep(): void {
    if (endedMs === undefined) keepGame(shell, table);
    keptMs = shell.nowMs;
  }

  function answer(events: readonly GameEvent[]): void {
    for (const event of events) judge?.see(event);
    present(shell, match, events);
    if (endedMs !== undefined || (match.status === "playing" && (judge?.verdict(match) ?? "open") === "open")) return;
    keep();
    session.stopped = true;
    endedMs = shell.nowMs;
  }

  function pause(): void {
    held.releaseAll();
    answer(flushInputs(session));
    if (endedMs === undefined) shell.show(pauseScreen(shell, table, () => shell.show(playScreen(shell, table))));
  }

  function followHint(): void {
    if (!practice) return;
    const changed = followPractice(practice, session, shell.host.think), plan = practice.thought?.plan;
    if (plan?.hold && (changed || hintAwaited)) shell.notify("Hold first");
    if (changed || (hintAwaited && plan)) shell.redraw();
    hintAwaited = practice.thought !== undefined && !plan;
  }

  function advance(): void {
    if (endedMs === undefined && shell.nowMs - wakeMs() > ASLEEP_MS) return pause();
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
    restart: () => playAgain(shell, table),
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
