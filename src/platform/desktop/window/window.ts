/** A native window as the loop needs it, the same over either adapter. */
import { basename } from "node:path";
import type { KeyCode, WindowEvent } from "../../../app/host.ts";
import { lazy } from "../../../gpu/resources.ts";
import { LIMITS } from "../../../record/game.ts";
import type { Viewport } from "../../../scene/scene.ts";
import { spritePixels } from "../gpu/atlas_file.ts";
import { readPlainFile } from "../store/read_file.ts";
import type { Adapter } from "./adapter.ts";
import { askForFineTimer } from "./fine_timer.ts";
import { manageFrame, openingSize, type WindowWish } from "./frame.ts";
import { createGamepads } from "./gamepads.ts";
import { bindGlfw } from "./glfw_calls.ts";
import { CODE_OF_KEY, TYPING_KEY_OF_CODE } from "../../shared/glfw_keys.ts";
import { withHoldUp } from "./held_up.ts";
import { watchReleases } from "./lost_releases.ts";
import { bindPads } from "./pad_calls.ts";
import { bindXServer } from "./x11.ts";

export interface TimedEvent {
  readonly event: WindowEvent;
  readonly atMs: number;
}

export interface GameWindow {
  readonly surface: Deno.UnsafeWindowSurface;
  /** The GLFW library file in use, through which another thread can end a wait. */
  readonly libraryPath: string;
  /** The time between pictures of the monitor that it is on. */
  readonly frameMs: number;
  size(): Viewport;
  /** Waits up to `ms`, and returns as soon as there are events. */
  wait(ms: number): TimedEvent[];
  keyCharacter(code: KeyCode): string | undefined;
  setFullScreen(on: boolean): void;
  /** Whatever another program put there, of any length. Empty if it is not text. */
  clipboard(): string;
  setClipboard(text: string): void;
  /** Calls `finish` if the desktop goes away. The process then ends, with no return to whatever was running. */
  onLost(finish: () => void): void;
  close(): void;
}

const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 1;

function keyEvents(key: number, down: boolean, atMs: number): TimedEvent[] {
  const code = CODE_OF_KEY.get(key);
  return code ? [{ event: { kind: "key", code, down }, atMs }] : [];
}

function endWithoutDisplay(finish: () => void): never {
  try {
    finish();
    console.error("windfall: the display was lost; any game in progress is saved, and Continue takes it up");
  } finally {
    Deno.exit(1);
  }
}

export function openWindow(adapter: Adapter, wish: WindowWish): GameWindow {
  const glfw = bindGlfw(adapter.libraryPath), gamepads = lazy(() => createGamepads(bindPads(adapter.libraryPath)));
  const opening = openingSize(wish, glfw.monitors()[0]), events: TimedEvent[] = [];
  const add = (event: WindowEvent): void => void events.push({ event, atMs: performance.now() });
  let minimised = false, resized = false, pixelsPerUnit = 1, padCount = 0, focused: boolean | undefined;

  const { handle, createSurface } = adapter.open("Windfall", opening, {
    key: (key, down) => void events.push(...keyEvents(key, down, performance.now())),
    character: (character) => add({ kind: "text", character }),
    pointer: (x, y) => add({ kind: "pointer", at: { x: x * pixelsPerUnit, y: y * pixelsPerUnit } }),
    button(button, down): void {
      if (button === LEFT_BUTTON) add({ kind: "button", down });
      if (button === RIGHT_BUTTON) add({ kind: "key", code: "Escape", down }); // So that a mouse alone can pause and go back.
    },
    wheel: (steps) => add({ kind: "wheel", steps }),
    focus(now): void {
      // With no window manager, X11 takes the focus away once before first giving it.
      if (now || focused) add({ kind: "focus", focused: focused = now });
    },
    minimised(now): void {
      minimised = now;
      resized = true;
    },
    resized: () => void (resized = true),
    uncovered: () => add({ kind: "uncovered" }),
    close: () => add({ kind: "close" }),
  });
  glfw.onDrop(
    handle,
    (path) => add({ kind: "file", name: basename(path), read: () => readPlainFile(path, LIMITS.fileBytes) }),
  );
  const frame = manageFrame(glfw, handle, opening);
  const server = glfw.x11Display ? bindXServer(glfw.x11Display) : undefined;
  const releases = server && watchReleases(glfw, handle, server);

  function size(): Viewport {
    if (minimised) return { width: 0, height: 0 };
    const pixels = glfw.pixelSize(handle);
    pixelsPerUnit = pixels.width / glfw.place(handle).width || 1;
    return pixels;
  }

  function wait(ms: number): TimedEvent[] {
    const fromMs = performance.now(), couldBeHeldUp = Deno.build.os !== "linux" && focused !== false;
    const longestMs = Math.min(ms, gamepads().longestWaitMs(), releases?.longestWaitMs() ?? Infinity);
    glfw.waitEvents(events.length > 0 || resized ? 0 : longestMs);
    // Before the rest, or a key pressed just after Alt+Tab would count as pressed with Alt.
    const lost = releases?.takeLost() ?? [], lostMs = events[0]?.atMs ?? performance.now();
    events.unshift(...lost.flatMap((key) => keyEvents(key, false, lostMs)));

    const pads = gamepads().read();
    if (pads.size + padCount > 0) add({ kind: "pads", pads });
    padCount = pads.size;
    if (resized) add({ kind: "resize", ...size(), remember: minimised ? undefined : frame.newlyChosenSize() });
    resized = false;
    return couldBeHeldUp ? withHoldUp(events.splice(0), fromMs, longestMs, performance.now()) : events.splice(0);
  }

  frame.setFullScreen(wish.fullScreen);
  glfw.setIcon(handle, spritePixels("apple", 48));
  if (Deno.build.os === "windows") askForFineTimer();

  return {
    surface: glfw.waylandSurface(handle, opening) ?? createSurface(),
    libraryPath: adapter.libraryPath,
    get frameMs(): number {
      return frame.frameMs();
    },
    size,
    wait,
    keyCharacter(code): string | undefined {
      const key = TYPING_KEY_OF_CODE.get(code);
      return key === undefined ? undefined : glfw.keyName(key);
    },
    setFullScreen: frame.setFullScreen,
    clipboard: glfw.clipboard,
    setClipboard: glfw.setClipboard,
    onLost: (finish) => server?.onLost(() => endWithoutDisplay(finish)),
    close: glfw.close,
  };
}
