/** A game being played. */
import { type Game, newGame } from "../../record/game.ts";
import type { Scene } from "../../scene/scene.ts";
import { drawGame } from "../../view/game.ts";
import { isAnimated } from "../../view/show.ts";
import { bindingsFor, type Bound, boundTo } from "../bindings.ts";
import { commandKeys } from "../commands.ts";
import { helpFor } from "../help.ts";
import type { KeyCode } from "../host.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";
import { addInput, advanceSession, flushInputs, resumeSession, sessionWakeMs, startSession } from "../session.ts";
import { pauseScreen } from "./pause.ts";
import { resultScreen } from "./result.ts";
import type { Table } from "./table.ts";

/** Waking this much later than planned means that the machine slept, not that a frame was slow. */
const ASLEEP_MS = 2000;
/** The last picture stays this long before the result, which also lets keys still being hit go unheard. */
const LAST_LOOK_MS = 700;

export function playScreen(shell: Shell, game: Game): Screen {
  const session = startSession(game, shell.nowMs);
  const { match } = session;
  const bindings = bindingsFor(game.rules);
  const held = new Map<KeyCode, Bound>();

  const table: Table = {
    session,
    draw,
    resume(): void {
      resumeSession(session, shell.nowMs);
      shell.show(screen);
    },
    restart: () => shell.play(newGame(game.mode, game.options, shell.nextSeed())),
    command(event): void {
      const command = event.kind === "press" && commandKeys(shell.host, bindings).get(event.code);
      if (command === "quit") shell.quit();
      if (command === "restart") table.restart();
    },
    isPauseKey: (code) => code === "Escape" || commandKeys(shell.host, bindings).get(code) === "pause",
  };

  function draw(scene: Scene, hidden: boolean): void {
    const help = helpFor(shell.host, bindings);
    drawGame(scene, { ...game, match, nowMs: session.clockMs, recent: session.recent, help, hidden });
  }

  function release(code: KeyCode): void {
    const bound = held.get(code);
    if (!bound) return;
    held.delete(code);
    const heldByAnother = [...held.values()].some(({ seat, action }) => seat === bound.seat && action === bound.action);
    if (!heldByAnother) addInput(session, bound.seat, bound.action, false);
  }

  function press(code: KeyCode, bound: Bound): void {
    // A second key for the same action counts as a press of its own.
    if ([...held.values()].some(({ seat, action }) => seat === bound.seat && action === bound.action)) {
      addInput(session, bound.seat, bound.action, false);
    }
    held.set(code, bound);
    addInput(session, bound.seat, bound.action, true);
  }

  function pause(): void {
    for (const code of held.keys()) release(code);
    flushInputs(session);
    if (match.status === "playing") shell.show(pauseScreen(shell, table));
  }

  function wakeMs(): number {
    return match.status === "playing" ? sessionWakeMs(session) : session.originMs + match.ms + LAST_LOOK_MS;
  }

  function advance(): void {
    if (match.status === "playing" && shell.nowMs - wakeMs() > ASLEEP_MS) return pause();
    if (advanceSession(session, shell.nowMs).some((event) => event.kind !== "press")) shell.redraw();
    if (match.status !== "playing" && shell.nowMs >= wakeMs()) shell.show(resultScreen(shell, table));
  }

  function handle(event: ScreenEvent): void {
    if (event.kind === "release") return release(event.code);
    if (event.kind === "blur" || (event.kind === "press" && table.isPauseKey(event.code))) return pause();
    const bound = event.kind === "press" && boundTo(bindings, event.code);
    if (bound) press(event.code, bound);
    else table.command(event);
  }

  const screen: Screen = {
    handle,
    advance,
    wakeMs,
    draw(scene): void {
      draw(scene, false);
      if (isAnimated({ match, recent: session.recent, nowMs: session.clockMs })) shell.redraw();
    },
  };
  return screen;
}
