/** A window's size and place: full screen, the monitor that it is on, and the size to remember. */
import type { Box, Viewport } from "../../../scene/scene.ts";
import type { GlfwCalls } from "./glfw_calls.ts";
import { comfortableSize, type Monitor, monitorUnder, NO_MONITOR } from "./monitors.ts";

/** A size of 0 leaves it to be chosen by the monitor's. */
export interface WindowWish extends Viewport {
  readonly fullScreen: boolean;
  /** Open at this size even if it is too small to read. */
  readonly exact?: boolean;
}

export interface Frame {
  /** The time between pictures of the monitor that the window is on. */
  frameMs(): number;
  setFullScreen(on: boolean): void;
  /** The window's size in the desktop's units, if the player has changed it since last asked. */
  newlyChosenSize(): Viewport | undefined;
}

/** The smallest letters are then 9 pixels high. */
const SMALLEST: Viewport = { width: 600, height: 450 };
/** Asking about monitors takes several trips to the desktop, which is too much for every frame. */
const MONITOR_KEPT_MS = 1000;

export function openingSize({ width, height, exact }: WindowWish, primary: Monitor = NO_MONITOR): Viewport {
  if (exact) return { width, height };
  const size = width > 0 && height > 0 ? { width, height } : comfortableSize(primary);
  return { width: Math.max(size.width, SMALLEST.width), height: Math.max(size.height, SMALLEST.height) };
}

export function manageFrame(glfw: GlfwCalls, window: Deno.PointerValue, opening: Viewport): Frame {
  const monitorNow = (): Monitor => monitorUnder(glfw.place(window), glfw.monitors());
  let windowed = opening, beforeFullScreen: Box | undefined, hertz = NO_MONITOR.hertz, askedMs = -Infinity;
  glfw.setSmallestSize(window, {
    width: Math.min(opening.width, SMALLEST.width),
    height: Math.min(opening.height, SMALLEST.height),
  });

  return {
    frameMs(): number {
      if (performance.now() > askedMs + MONITOR_KEPT_MS) [hertz, askedMs] = [monitorNow().hertz, performance.now()];
      return 1000 / hertz;
    },
    setFullScreen(on): void {
      const place = beforeFullScreen;
      if (on === (place !== undefined)) return;
      beforeFullScreen = on ? glfw.place(window) : undefined;
      if (place) glfw.leaveFullScreen(window, place);
      else glfw.enterFullScreen(window, monitorNow());
    },
    newlyChosenSize(): Viewport | undefined {
      const { width, height } = glfw.place(window);
      if (beforeFullScreen || (width === windowed.width && height === windowed.height)) return undefined;
      return windowed = { width, height };
    },
  };
}
