/** Keeps track of what is down, to turn raw window events into what they mean. */
import type { Point } from "../../scene/scene.ts";
import type { KeyCode, WindowEvent } from "../host.ts";
import type { ScreenEvent } from "../screen.ts";

/** With one of these down, a key is meant for the desktop: Alt+Tab, Alt+Space, Super+Left. */
const SYSTEM_KEYS: readonly KeyCode[] = ["AltLeft", "MetaLeft", "MetaRight"];

export function createInputReader(toStage: (pixel: Point) => Point): (event: WindowEvent) => ScreenEvent | undefined {
  const down = new Set<KeyCode>();
  let pixel: Point = { x: -1, y: -1 }, dragFrom: Point | undefined;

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
        const last = toStage(pixel), at = toStage(pixel = event.at);
        if (!dragFrom) return { kind: "hover", at };
        return { kind: "drag", from: dragFrom, at, by: { x: at.x - last.x, y: at.y - last.y } };
      }
      case "button":
        dragFrom = event.down ? toStage(pixel) : undefined;
        return dragFrom && { kind: "click", at: dragFrom };
      case "wheel":
        return { ...event, at: toStage(pixel) };
      case "focus":
        if (event.focused) return undefined;
        // Releases now go to another window, so everything counts as let go.
        down.clear();
        dragFrom = undefined;
        return { kind: "blur" };
    }
  };
}
