/** The whole game behind one door: timed window events in, scenes out. It reads no clock of its own. */
import { createScene, type Scene, toStage, type Viewport } from "../scene/scene.ts";
import { drawNotice } from "../view/ui/notices.ts";
import { generalCommand } from "./controls/bindings.ts";
import { createInputReader } from "./controls/input_reader.ts";
import { isPadButton } from "./controls/key_labels.ts";
import type { Opening } from "./launch.ts";
import { setTable } from "./game/table.ts";
import type { Host, WindowEvent } from "./host.ts";
import { createNotices } from "./notices.ts";
import type { Screen, ScreenEvent, Shell } from "./screen.ts";
import { countdownScreen } from "./screens/countdown.ts";
import { modesScreen } from "./screens/modes.ts";
import { playScreen } from "./screens/play.ts";
import { replayScreen } from "./screens/replay.ts";
import { titleScreen } from "./screens/title.ts";
import { liveSettings } from "./settings/live.ts";

export interface App {
  /** Runs what is due by `atMs`, then takes the event. */
  handle(event: WindowEvent, atMs: number): void;
  advance(nowMs: number): void;
  /** When it must advance again even if no event comes. */
  wakeMs(): number;
  /** Whether the last scene is out of date, and there is a window to draw in. */
  needsFrame(): boolean;
  draw(): Scene;
  /** Saves the game in progress and the settings, and ends. */
  quit(): void;
  isOver(): boolean;
}

export function createApp(host: Host, launch: Opening, viewport: Viewport, startMs: number): App {
  const settings = liveSettings(host, launch), notices = createNotices();
  const read = createInputReader((pixel) => toStage(createScene(viewport), pixel));
  let screen: Screen | undefined, nowMs = startMs, stale = true, over = false, byPad = false;

  const shell: Shell = {
    host,
    get nowMs() {
      return nowMs;
    },
    get settings() {
      return settings.current();
    },
    get byPad() {
      return byPad;
    },
    change(section, values): void {
      settings.change(section, values, nowMs);
      stale = true;
    },
    notify(words): void {
      notices.add(words, false, nowMs);
      stale = true;
    },
    redraw: () => void (stale = true),
    show(next): void {
      screen?.leave?.();
      screen = next;
      stale = true;
    },
    openTitle: () => shell.show(titleScreen(shell)),
    openModes: () => shell.show(modes),
    play(fixture, atOnce): void {
      const table = setTable(shell, fixture);
      const countsDown = !atOnce && (table.seats.length > 1 || fixture.continues);
      shell.show(countsDown ? countdownScreen(shell, table) : playScreen(shell, table));
    },
    resume: (table) => shell.show(playScreen(shell, table)),
    nextSeed: () => launch.seed ?? host.newSeed(),
    quit(): void {
      if (over) return;
      over = true;
      screen?.leave?.();
      settings.advance(Infinity);
    },
  };

  const modes = modesScreen(shell, launch.choice);
  if (launch.fixture) shell.play(launch.fixture, true);
  else if (launch.watch) shell.show(replayScreen(shell, { game: launch.watch, details: {} }, shell.openTitle));
  else shell.openTitle();

  const isVisible = (): boolean => viewport.width > 0 && viewport.height > 0;

  function advance(toMs: number): void {
    if (over) return;
    nowMs = Math.max(nowMs, toMs);
    screen!.advance?.();
    settings.advance(nowMs);
    if (notices.advance(nowMs)) stale = true;
    host.sound.setMusic(screen!.music?.() ?? null);
  }

  /** Mute and full screen work on every screen. */
  function pass(event: ScreenEvent): void {
    if (event.kind !== "press") return screen!.handle(event);
    if (byPad !== isPadButton(event.code)) [byPad, stale] = [!byPad, true];
    const command = !screen!.claims?.(event.code) &&
      generalCommand(host, shell.settings.keys, event.code);
    if (command === "fullScreen") return shell.change("window", { fullScreen: !shell.settings.window.fullScreen });
    if (command !== "mute") return screen!.handle(event);
    shell.change("sound", { muted: !shell.settings.sound.muted });
    shell.notify(shell.settings.sound.muted ? "Sound off" : "Sound on");
  }

  function handle(event: WindowEvent, atMs: number): void {
    advance(atMs);
    if (over || event.kind === "close") return shell.quit();
    if (event.kind === "warning") notices.add(event.words, true, nowMs);
    if (event.kind === "resize") {
      viewport = { width: event.width, height: event.height };
      if (event.remember) shell.change("window", event.remember);
    }
    // Coming back into focus redraws too: the keyboard's layout may have changed meanwhile.
    if (["resize", "uncovered", "focus", "warning"].includes(event.kind)) stale = true;
    const taken = read(event, nowMs);
    // Minimised, no key acts, though the reader still follows what is down.
    for (const meant of isVisible() ? taken : [{ kind: "blur" } as const]) if (!over) pass(meant);
  }

  return {
    handle,
    advance,
    wakeMs: () => Math.min(screen!.wakeMs?.() ?? Infinity, settings.wakeMs(), notices.wakeMs()),
    needsFrame: () => stale && isVisible(),
    draw(): Scene {
      const scene = createScene(viewport), notice = notices.showing();
      stale = false;
      screen!.draw(scene);
      if (notice) drawNotice(scene, notice);
      return scene;
    },
    quit: shell.quit,
    isOver: () => over,
  };
}
