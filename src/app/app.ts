/** The whole game behind one door: timed window events in, scenes out. It reads no clock of its own. */
import type { Music } from "../audio/sound.ts";
import { createScene, type Scene, toSheet, type Viewport, windowBox } from "../scene/scene.ts";
import { placingOf } from "../scene/sheet.ts";
import { type Say, sayByTouch } from "../text/say.ts";
import { createCanvas } from "../view/canvas.ts";
import { drawNotice } from "../view/ui/notices.ts";
import { generalShortcut } from "./controls/bindings.ts";
import { createInputReader } from "./controls/input_reader.ts";
import { isPadButton } from "./controls/key_labels.ts";
import { openFile } from "./dropped_file.ts";
import type { Host, WindowEvent } from "./host.ts";
import type { Launch } from "./launch.ts";
import { createNotices } from "./notices.ts";
import { createRoutes } from "./routes.ts";
import type { Screen, ScreenEvent, Shell, TextField } from "./screen.ts";
import { createScreenStack } from "./screen_stack.ts";
import { createLanguageChange } from "./settings/language.ts";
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
  /** Whether a game is running on the screen, so that a stall would be felt. */
  isInPlay(): boolean;
  /** While there is one, the end of a touch should bring up the system's keyboard, which answers by "typed" events. */
  field(): TextField | undefined;
  /** Saves the game in progress and the settings, and ends. */
  quit(): void;
  isOver(): boolean;
}

/** Waking this much later than planned means that the machine slept, not that a frame was slow. */
const ASLEEP_MS = 2000;

export function createApp(host: Host, launch: Launch, viewport: Viewport, startMs: number): App {
  const settings = liveSettings(host, launch), notices = createNotices(), stack = createScreenStack();
  const languageChange = createLanguageChange(host);
  const input = createInputReader((pixel) => toSheet(createScene(viewport), pixel));
  const top = (): Screen | undefined => stack.screens.at(-1);
  const beneath = (): Screen[] => stack.screens.slice(0, -1).filter((screen) => screen.runsBeneath);
  const underGames = (): number => 1 + Math.max(0, stack.screens.findLastIndex((screen) => screen.holdsGames?.()));
  const say: Say = (...asked) => (viewport.touch ? sayByTouch(host.say) : host.say)(...asked);
  let stale = true, moving = false, hasFocus = true;

  function changeScreens(kept: number, added?: readonly Screen[]): void {
    stack.change(kept, added);
    input.screenChanged();
    stale = true;
  }

  const shell = {
    host,
    say,
    nowMs: startMs,
    isCatchingUp: false as boolean,
    byPad: false as boolean,
    wantsHint: false as boolean,
    keysDown: input.down,
    givenSeed: launch.seed,
    givenFumen: launch.fumen,
    newSeed: host.newSeed,
    get settings() {
      return settings.current();
    },
    get byTouch() {
      return viewport.touch !== undefined;
    },
    get sheet() {
      return placingOf(viewport).sheet;
    },
    get area() {
      return windowBox(createScene(viewport));
    },
    change(section, values): void {
      settings.change(section, values, shell.nowMs);
      if ("language" in values) languageChange.start(shell.settings.player.language);
      stale = true;
    },
    notify(words): void {
      notices.add(words, false, shell.nowMs);
      stale = true;
    },
    redraw: () => void (stale = true),
    open: (screen, over) => changeScreens(over ? stack.screens.indexOf(over) + 1 : Infinity, [screen]),
    replace: (screen) => changeScreens(-1, [screen]),
    back: (from) => changeScreens(from ? stack.screens.indexOf(from) : -1),
    goTo: (place): void => changeScreens(place === "title" ? 1 : underGames(), routes.to(place)),
    play: (setup, atOnce): void => changeScreens(underGames(), routes.toRound(setup, atOnce)),
    quit(): void {
      changeScreens(0);
      settings.advance(Infinity);
    },
  } satisfies Shell;
  const routes = createRoutes(shell, launch);
  changeScreens(0, routes.first());

  const isVisible = (): boolean => viewport.width > 0 && viewport.height > 0;

  /** What has just stopped moving needs one frame more. */
  function followMovement(): void {
    stale ||= moving;
    moving = top()?.isMoving?.() ?? false;
  }

  /** Menus have a tune of their own, but not over a game, nor while the player is elsewhere. */
  function musicNow(): Music | null {
    const own = top()?.music?.();
    if (own !== undefined) return own;
    const overAGame = stack.screens.some((screen) => screen.music?.() !== undefined);
    return top() && hasFocus && isVisible() && !overAGame ? { tune: host.theme.tune, danger: 0 } : null;
  }

  function followLanguage(): void {
    const outcome = languageChange.outcome();
    if (outcome === "failed") shell.notify(say("settings-language.missing"));
    if (outcome !== "changed") return;
    routes.forget();
    // Entering a screen is what has it ask for its words.
    changeScreens(Infinity);
  }

  function advance(toMs: number, isCatchingUp: boolean): void {
    if (toMs - (top()?.wakeMs?.() ?? Infinity) > ASLEEP_MS) top()!.handle({ kind: "blur" });
    shell.nowMs = Math.max(shell.nowMs, toMs);
    shell.isCatchingUp = isCatchingUp;
    followLanguage();
    for (const screen of beneath()) screen.advance?.();
    top()?.advance?.();
    settings.advance(shell.nowMs);
    if (notices.advance(shell.nowMs)) stale = true;
    host.sound.setMusic(musicNow());
    followMovement();
  }

  /** Mute and full screen work on every screen. */
  function pass(screen: Screen, event: ScreenEvent): void {
    if (event.kind !== "press") return screen.handle(event);
    if (shell.byPad !== isPadButton(event.code)) [shell.byPad, stale] = [!shell.byPad, true];
    const shortcut = !screen.claims?.(event.code) && generalShortcut(host, shell.settings.keys, event.code);
    if (shortcut === "fullScreen") return shell.change("window", { fullScreen: !shell.settings.window.fullScreen });
    if (shortcut !== "mute") return screen.handle(event);
    shell.change("sound", { muted: !shell.settings.sound.muted });
    shell.notify(host.say(shell.settings.sound.muted ? "sound-off" : "sound-on"));
  }

  function handle(event: WindowEvent, atMs: number): void {
    advance(atMs, true);
    if (!top() || event.kind === "close") return shell.quit();
    if (event.kind === "warning") notices.add(event.words, true, shell.nowMs);
    if (event.kind === "focus") hasFocus = event.focused;
    if (event.kind === "file") openFile(shell, event);
    if (event.kind === "resize") {
      viewport = { width: event.width, height: event.height, touch: event.touch };
      if (event.remember) shell.change("window", event.remember);
    }
    // Coming back into focus redraws too: the keyboard's layout may have changed meanwhile.
    if (["resize", "uncovered", "focus", "warning"].includes(event.kind)) stale = true;
    const taken = input.read(event, shell.nowMs);
    // Minimised, no key acts, though the reader still follows what is down.
    for (const meant of isVisible() ? taken : [{ kind: "blur" } as const]) if (top()) pass(top()!, meant);
    followMovement();
  }

  return {
    handle,
    advance: (nowMs) => advance(nowMs, false),
    wakeMs: () =>
      Math.min(
        ...[...beneath(), top()].map((screen) => screen?.wakeMs?.() ?? Infinity),
        settings.wakeMs(),
        notices.wakeMs(),
        languageChange.wakeMs(shell.nowMs),
      ),
    needsFrame: () => (stale || moving) && isVisible() && top() !== undefined,
    draw(): Scene {
      const theme = stack.screens.findLast((screen) => screen.theme)?.theme?.() ?? host.theme;
      const canvas = createCanvas(viewport, { theme, say }), notice = notices.current();
      top()?.draw(canvas);
      for (const screen of beneath()) screen.drawAbove?.(canvas);
      if (notice) drawNotice(canvas, notice);
      stale = false;
      return canvas;
    },
    isInPlay: () => top()?.isInPlay?.() ?? false,
    field: () => top()?.field?.(),
    quit: shell.quit,
    isOver: () => !top(),
  };
}
