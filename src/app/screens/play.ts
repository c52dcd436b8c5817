/** A game being played. */
import type { Action } from "../../sim/actions.ts";
import { CLOCK_STEP_MS, showsPace } from "../../view/figures.ts";
import { sideOf } from "../../view/solid/camera.ts";
import { boundTo } from "../controls/bindings.ts";
import { inWorld } from "../controls/from_camera.ts";
import { withHeldCommands } from "../game/held_commands.ts";
import { heldKeys } from "../game/held_keys.ts";
import { advanceSession, flushInputs, resumeSession, sessionWakeMs } from "../game/session.ts";
import { isPauseKey, keysAt, replayed, showAt, type Table } from "../game/table.ts";
import { drawShow, steerView } from "../game/viewing.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";
import { pauseScreen } from "./pause.ts";
import { resultScreen } from "./result.ts";

/** Waking this much later than planned means that the machine slept, not that a frame was slow. */
const ASLEEP_MS = 2000;
/** The last picture stays this long before the result, which also lets keys still being hit go unheard. */
const LAST_LOOK_MS = 1000;

/** Starts or resumes the table's game. */
export function playScreen(shell: Shell, table: Table): Screen {
  const { session, seats } = table, { rules } = session.game;
  const held = heldKeys(session);
  const isPlaying = (): boolean => session.match.status === "playing";
  resumeSession(session, shell.nowMs);

  /** When the clock on screen next changes. */
  function clockStepMs(): number {
    if (!showsPace(rules) || seats.length > 1) return Infinity;
    return session.originMs + (Math.floor(session.match.ms / CLOCK_STEP_MS) + 1) * CLOCK_STEP_MS;
  }

  function wakeMs(): number {
    return isPlaying()
      ? Math.min(sessionWakeMs(session), clockStepMs())
      : session.originMs + session.match.ms + LAST_LOOK_MS;
  }

  function pause(): void {
    held.releaseAll();
    flushInputs(session);
    if (isPlaying()) shell.show(pauseScreen(shell, table, () => shell.show(playScreen(shell, table))));
  }

  function advance(): void {
    if (isPlaying() && shell.nowMs - wakeMs() > ASLEEP_MS) return pause();
    const clockChanged = isPlaying() && shell.nowMs >= clockStepMs();
    const events = advanceSession(session, shell.nowMs);
    if (clockChanged || events.some((event) => event.kind !== "press")) shell.redraw();
    if (!isPlaying() && shell.nowMs >= wakeMs()) shell.show(resultScreen(shell, table));
  }

  function handle(event: ScreenEvent): void {
    if (event.kind === "release") return held.release(event.code);
    if (event.kind === "blur" || isPauseKey(shell, table, event)) return pause();
    if (event.kind === "hover" || event.kind === "repeat") return;
    const keys = keysAt(shell, table);
    if (rules.size.depth > 1 && steerView(shell, seats.map((seat) => seat.camera), keys, event)) return;
    const bound = event.kind === "press" && boundTo(keys, event.code);
    if (bound) held.press(event.code, bound.seat, inWorld(bound.control as Action, sideOf(seats[bound.seat].camera)));
  }

  const commands = { quit: shell.quit, restart: () => shell.play(replayed(shell, table)) };
  return withHeldCommands(shell, () => keysAt(shell, table), commands, {
    handle,
    advance,
    wakeMs,
    draw: (scene) => drawShow(shell, scene, showAt(shell, table), true),
  });
}
