/** A native window as the loop needs it, the same over either adapter. */
import type { KeyCode, WindowEvent } from "../../../app/host.ts";
import type { Box, Viewport } from "../../../scene/scene.ts";
import { spritePixels } from "../gpu/atlas_file.ts";
import type { Adapter } from "./adapter.ts";
import { readGamepads } from "./gamepads.ts";
import { bindGlfw, type Monitor } from "./glfw_calls.ts";
import { CODE_OF_KEY, TYPING_KEY_OF_CODE } from "./glfw_keys.ts";

export interface TimedEvent {
  readonly event: WindowEvent;
  readonly atMs: number;
}

export interface GameWindow {
  readonly surface: Deno.UnsafeWindowSurface;
  /** The GLFW library file in use, through which another thread can end a wait. */
  readonly libraryPath: string;
  /** The monitor's time between pictures. */
  readonly frameMs: number;
  size(): Viewport;
  /** Waits up to `ms`, and returns as soon as there are events. */
  wait(ms: number): TimedEvent[];
  keyCharacter(code: KeyCode): string | undefined;
  setFullScreen(on: boolean): void;
  close(): void;
}

/** A size of 0 leaves it to be chosen by the monitor's. */
export interface WindowWish extends Viewport {
  readonly fullScreen: boolean;
}

const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 1;
const SMALLEST_SIDE = 64;
/** Gamepads send no events, so while one is plugged in no wait is longer than this. */
const PAD_POLL_MS = 6;

function comfortableSize(monitor: Monitor): Viewport {
  const unit = Math.floor(Math.min(monitor.height * 0.8 / 3, monitor.width * 0.9 / 4));
  return { width: 4 * unit, height: 3 * unit };
}

export function openWindow(adapter: Adapter, wish: WindowWish): GameWindow {
  const glfw = bindGlfw(adapter.libraryPath);
  const monitor = glfw.monitor();
  const events: TimedEvent[] = [];
  const add = (event: WindowEvent): void => void events.push({ event, atMs: performance.now() });
  let minimised = false, resized = false, pixelsPerUnit = 1, beforeFullScreen: Box | undefined;

  const wished = Math.min(wish.width, wish.height) >= SMALLEST_SIDE;
  const opening = wished ? { width: wish.width, height: wish.height } : comfortableSize(monitor);
  let windowed: Viewport = opening, padCount = 0, hasHadFocus = false;

  const { handle, createSurface } = adapter.open("Windfall", opening, {
    key(key, down): void {
      const code = CODE_OF_KEY.get(key);
      if (code) add({ kind: "key", code, down });
    },
    character: (character) => add({ kind: "text", character }),
    pointer: (x, y) => add({ kind: "pointer", at: { x: x * pixelsPerUnit, y: y * pixelsPerUnit } }),
    button(button, down): void {
      if (button === LEFT_BUTTON) add({ kind: "button", down });
      if (button === RIGHT_BUTTON) add({ kind: "key", code: "Escape", down }); // So that a mouse alone can pause and go back.
    },
    wheel: (steps) => add({ kind: "wheel", steps }),
    focus(focused): void {
      // With no window manager, X11 takes the focus away once before first giving it.
      hasHadFocus ||= focused;
      if (hasHadFocus) add({ kind: "focus", focused });
    },
    minimised(now): void {
      minimised = now;
      resized = true;
    },
    resized: () => void (resized = true),
    uncovered: () => add({ kind: "uncovered" }),
    close: () => add({ kind: "close" }),
  });

  function size(): Viewport {
    if (minimised) return { width: 0, height: 0 };
    const pixels = glfw.pixelSize(handle);
    pixelsPerUnit = pixels.width / glfw.place(handle).width || 1;
    return pixels;
  }

  /** The window's size in the desktop's units, if the player has just changed it. */
  function newlyChosenSize(): Viewport | undefined {
    const { width, height } = glfw.place(handle);
    if (minimised || beforeFullScreen || (width === windowed.width && height === windowed.height)) return undefined;
    return windowed = { width, height };
  }

  function setFullScreen(on: boolean): void {
    const place = beforeFullScreen;
    if (on === (place !== undefined)) return;
    beforeFullScreen = on ? glfw.place(handle) : undefined;
    if (place) glfw.leaveFullScreen(handle, place);
    else glfw.enterFullScreen(handle);
  }

  setFullScreen(wish.fullScreen);
  // macOS takes its icon from an application bundle, and GLFW complains if given one.
  if (Deno.build.os !== "darwin") glfw.setIcon(handle, spritePixels("apple", 48));

  return {
    surface: createSurface(),
    libraryPath: adapter.libraryPath,
    frameMs: 1000 / monitor.hertz,
    size,
    wait(ms): TimedEvent[] {
      glfw.waitEvents(events.length > 0 || resized ? 0 : padCount > 0 ? Math.min(ms, PAD_POLL_MS) : ms);
      const pads = readGamepads(glfw.gamepadState);
      if (pads.size + padCount > 0) add({ kind: "pads", pads });
      padCount = pads.size;
      if (resized) add({ kind: "resize", ...size(), remember: newlyChosenSize() });
      resized = false;
      return events.splice(0);
    },
    keyCharacter(code): string | undefined {
      const key = TYPING_KEY_OF_CODE.get(code);
      return key === undefined ? undefined : glfw.keyName(key);
    },
    setFullScreen,
    close: glfw.close,
  };
}
