/** A native window as the loop needs it, the same over either adapter. */
import type { KeyCode, WindowEvent } from "../../app/host.ts";
import type { Box, Viewport } from "../../scene/scene.ts";
import type { Adapter } from "./adapter.ts";
import { bindGlfw, type Monitor } from "./glfw_calls.ts";
import { CODE_OF_KEY, TYPING_KEY_OF_CODE } from "./glfw_keys.ts";

export interface TimedEvent {
  readonly event: WindowEvent;
  readonly atMs: number;
}

export interface GameWindow {
  readonly surface: Deno.UnsafeWindowSurface;
  /** The monitor's time between pictures. */
  readonly frameMs: number;
  size(): Viewport;
  /** Waits up to `ms`, and returns as soon as there are events. */
  wait(ms: number): TimedEvent[];
  keyCharacter(code: KeyCode): string | undefined;
  toggleFullScreen(): void;
  close(): void;
}

const LEFT_BUTTON = 0;

function comfortableSize(monitor: Monitor): Viewport {
  const unit = Math.floor(Math.min(monitor.height * 0.8 / 3, monitor.width * 0.9 / 4));
  return { width: 4 * unit, height: 3 * unit };
}

export function openWindow(adapter: Adapter, wanted?: Viewport): GameWindow {
  const glfw = bindGlfw(adapter.libraryPath);
  const monitor = glfw.monitor();
  const events: TimedEvent[] = [];
  const add = (event: WindowEvent): void => void events.push({ event, atMs: performance.now() });
  let minimised = false, resized = false, pixelsPerUnit = 1, beforeFullScreen: Box | undefined;

  const { handle, createSurface } = adapter.open("Windfall", wanted ?? comfortableSize(monitor), {
    key(key, down): void {
      const code = CODE_OF_KEY.get(key);
      if (code) add({ kind: "key", code, down });
    },
    pointer: (x, y) => add({ kind: "pointer", at: { x: x * pixelsPerUnit, y: y * pixelsPerUnit } }),
    button: (button, down) => void (button === LEFT_BUTTON && add({ kind: "button", down })),
    wheel: (steps) => add({ kind: "wheel", steps }),
    focus: (focused) => add({ kind: "focus", focused }),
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

  return {
    surface: createSurface(),
    frameMs: 1000 / monitor.hertz,
    size,
    wait(ms): TimedEvent[] {
      glfw.waitEvents(events.length > 0 || resized ? 0 : ms);
      if (resized) add({ kind: "resize", ...size() });
      resized = false;
      return events.splice(0);
    },
    keyCharacter(code): string | undefined {
      const key = TYPING_KEY_OF_CODE.get(code);
      return key === undefined ? undefined : glfw.keyName(key);
    },
    toggleFullScreen(): void {
      const place = beforeFullScreen;
      beforeFullScreen = place ? undefined : glfw.place(handle);
      if (place) glfw.leaveFullScreen(handle, place);
      else glfw.enterFullScreen(handle);
    },
    close: glfw.close,
  };
}
