/**
 * While an X11 window manager has the keyboard, as in Alt+Tab, releases go to it and GLFW reports no loss of focus.
 * So for as long as any key is held, the server is asked whether it still is.
 */
import type { GlfwCalls } from "./glfw_calls.ts";
import type { XServer } from "./x11.ts";

const ASK_EVERY_MS = 25;

export interface ReleaseWatch {
  longestWaitMs(): number;
  /** The keys, by GLFW's numbers, that were let go unheard. Call it after every wait. */
  takeLost(): number[];
}

export function watchReleases(glfw: GlfwCalls, window: Deno.PointerValue, server: XServer): ReleaseWatch {
  const scancodeOfHeld = new Map<number, number>(), justHeard = new Set<number>();
  glfw.overhearKeys(window, (key, scancode, down) => {
    justHeard.add(key);
    if (down) scancodeOfHeld.set(key, scancode);
    else scancodeOfHeld.delete(key);
  });

  function findLost(): number[] {
    const isDown = server.keysDown();
    glfw.waitEvents(0); // All that happened before the snapshot has arrived with it, and is not lost.
    return [...scancodeOfHeld].filter(([key, scancode]) => !justHeard.has(key) && !isDown(scancode)).map(([key]) =>
      key
    );
  }

  return {
    longestWaitMs: () => scancodeOfHeld.size > 0 ? ASK_EVERY_MS : Infinity,
    takeLost(): number[] {
      const lost = [...scancodeOfHeld.keys()].some((key) => !justHeard.has(key)) ? findLost() : [];
      for (const key of lost) scancodeOfHeld.delete(key);
      justHeard.clear();
      return lost;
    },
  };
}
