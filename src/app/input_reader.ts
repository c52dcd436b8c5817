/** Keeps track of what is down, to turn raw window events into what they mean. */
import type { Point } from "../scene/scene.ts";
import type { KeyCode, WindowEvent } from "./host.ts";
import type { ScreenEvent } from "./screen.ts";

/** With one of these down, a key is meant for the desktop: Alt+Tab, Alt+Space, Super+Left. */
const SYSTEM_KEYS: readonly KeyCode[] = ["AltLeft", "MetaLeft", "MetaRight"];

export function createInputReader(toStage: (pixel: Point) => Point): (event: WindowEvent) => ScreenEvent | undefined {
  const down = new Set<KeyCode>();
  let pixel: Point = { x: -1, y: -1 }, dragging = false;

  function readKey(code: KeyCode, pressed: boolean): ScreenEvent | undefined {
    if (!pressed) return down.delete(code) ? { kind: "release", code } : undefined;
    // dwm reports the system's repeats as fresh presses, so only this set can tell them apart.
    const kind = down.has(code) ? "repeat" : "press";
    down.add(code);
    return SYSTEM_KEYS.some((key) => down.has(key)) ? undefined : { kind, code };
  }

  return (event) => {
    switch (event.kind) {
      case "key":
        return readKey(event.code, event.down);
      case "pointer": {
        const from = toStage(pixel), at = toStage(pixel = event.at);
        return dragging ? { kind: "drag", at, by: { x: at.x - from.x, y: at.y - from.y } } : { kind: "hover", at };
      }
      case "button":
        dragging = event.down;
        return event.down ? { kind: "click", at: toStage(pixel) } : undefined;
      case "wheel":
        return event;
      case "focus":
        if (event.focused) return undefined;
        // Releases now go to another window, so everything counts as let go.
        down.clear();
        dragging = false;
        return { kind: "blur" };
    }
  };
}
