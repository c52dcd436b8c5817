/** The whole game behind one door: timed window events in, scenes out. It reads no clock of its own. */
import type { Game } from "../record/game.ts";
import { createScene, type Scene, toStage, type Viewport } from "../scene/scene.ts";
import type { Host, WindowEvent } from "./host.ts";
import { createInputReader } from "./controls/input_reader.ts";
import type { Screen, Shell } from "./screen.ts";
import { setTable } from "./game/table.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import { countdownScreen } from "./screens/countdown.ts";
import { menuScreen } from "./screens/menu.ts";
import { playScreen } from "./screens/play.ts";

export interface Launch {
  /** Played at once, in place of the menu. */
  readonly game?: Game;
  /** Used for every game, in place of a fresh one. */
  readonly seed?: number;
}

export interface App {
  /** Runs what is due by `atMs`, then takes the event. */
  handle(event: WindowEvent, atMs: number): void;
  advance(nowMs: number): void;
  /** When it must advance again even if no event comes. */
  wakeMs(): number;
  /** Whether the last scene is out of date, and there is a window to draw in. */
  needsFrame(): boolean;
  draw(): Scene;
  isOver(): boolean;
}

export function createApp(host: Host, launch: Launch, viewport: Viewport, startMs: number): App {
  let screen: Screen, nowMs = startMs, stale = true, over = false;
  const shell: Shell = {
    host,
    get nowMs(): number {
      return nowMs;
    },
    redraw: () => void (stale = true),
    show(next): void {
      screen = next;
      stale = true;
    },
    openMenu: () => shell.show(menu),
    play(fixture): void {
      const table = setTable(shell, fixture);
      shell.show(table.seats.length > 1 ? countdownScreen(shell, table) : playScreen(shell, table));
    },
    settings: DEFAULT_SETTINGS,
    change(section, values): void {
      Object.assign(shell, { settings: { ...shell.settings, [section]: { ...shell.settings[section], ...values } } });
    },
    notify(): void {},
    nextSeed: () => launch.seed ?? host.newSeed(),
    quit: () => void (over = true),
  };
  const menu = menuScreen(shell, launch.game);
  const read = createInputReader((pixel) => toStage(createScene(viewport), pixel));
  if (launch.game) shell.show(playScreen(shell, setTable(shell, { game: launch.game })));
  else shell.openMenu();

  const isVisible = (): boolean => viewport.width > 0 && viewport.height > 0;

  function advance(toMs: number): void {
    nowMs = Math.max(nowMs, toMs);
    screen.advance?.();
  }

  function handle(event: WindowEvent, atMs: number): void {
    advance(atMs);
    if (event.kind === "close") shell.quit();
    if (event.kind === "resize") viewport = { width: event.width, height: event.height };
    // Coming back into focus redraws too: the keyboard's layout may have changed meanwhile.
    if (event.kind === "resize" || event.kind === "uncovered" || event.kind === "focus") stale = true;
    const taken = read(isVisible() ? event : { kind: "focus", focused: false });
    if (taken?.kind === "press" && taken.code === "F11") host.toggleFullScreen();
    else if (taken) screen.handle(taken);
  }

  return {
    handle,
    advance,
    wakeMs: () => screen.wakeMs?.() ?? Infinity,
    needsFrame: () => stale && isVisible(),
    draw(): Scene {
      const scene = createScene(viewport);
      stale = false;
      screen.draw(scene);
      return scene;
    },
    isOver: () => over,
  };
}
