/** Keeps track of what is down, to turn raw window events into what they mean. */
import type { Point } from "../../scene/scene.ts";
import type { WindowEvent } from "../host.ts";
import type { ScreenEvent } from "../screen.ts";
import { createFingerReader } from "./fingers.ts";
import { createPadReader } from "./gamepads.ts";
import { isPadButton } from "./key_labels.ts";
import type { KeyCode } from "./keyboard.ts";

/** With one of these down, a key is meant for the desktop: Alt+Tab, Alt+Space, Super+Left. */
const SYSTEM_KEYS: readonly KeyCode[] = ["AltLeft", "MetaLeft", "MetaRight"];
const EDITING_KEYS: readonly KeyCode[] = ["ControlLeft", "ControlRight", "MetaLeft", "MetaRight"];
const EDITS: Readonly<Record<KeyCode, "copy" | "paste" | undefined>> = { KeyC: "copy", KeyV: "paste" };

export interface InputReader {
  readonly down: ReadonlySet<KeyCode>;
  read(event: WindowEvent, nowMs: number): ScreenEvent[];
  /** Another screen has come up, which a finger that is already down must not tap. */
  screenChanged(): void;
}

export function createInputReader(toSheet: (pixel: Point) => Point): InputReader {
  const down = new Set<KeyCode>(), readPads = createPadReader(), fingers = createFingerReader();
  let pixel: Point = { x: -1, y: -1 }, dragFrom: Point | undefined, focused = true;
  /** A window that appears or grows under a resting pointer is told where it is, which is no movement. */
  let pointerKnown = false;

  function readKey(code: KeyCode, pressed: boolean): ScreenEvent[] {
    if (!pressed) return down.delete(code) ? [{ kind: "release", code }] : [];
    // dwm reports the system's repeats as fresh presses, so only this set can tell them apart.
    const kind = down.has(code) ? "repeat" : "press";
    down.add(code);
    const editing = kind === "press" && EDITING_KEYS.some((key) => down.has(key)) ? EDITS[code] : undefined;
    const events: ScreenEvent[] = SYSTEM_KEYS.some((key) => down.has(key)) ? [] : [{ kind, code }];
    return editing ? [...events, { kind: editing }] : events;
  }

  function read(event: WindowEvent, nowMs: number): ScreenEvent[] {
    switch (event.kind) {
      case "key":
        return readKey(event.code, event.down);
      case "paste":
      case "text":
      case "typed":
        return [event];
      case "touch":
        return fingers.read({ ...event, at: toSheet(event.at) });
      case "pointer": {
        const last = toSheet(pixel), at = toSheet(pixel = event.at);
        const hasMoved = pointerKnown && (at.x !== last.x || at.y !== last.y);
        pointerKnown = true;
        if (!dragFrom) return hasMoved ? [{ kind: "hover", at }] : [];
        return [{ kind: "drag", from: dragFrom, at, by: { x: at.x - last.x, y: at.y - last.y } }];
      }
      case "button":
        dragFrom = event.down ? toSheet(pixel) : undefined;
        return dragFrom ? [{ kind: "click", at: dragFrom }] : [];
      case "wheel":
        return [{ ...event, at: toSheet(pixel) }];
      case "pads": {
        // Gamepads reach every window at once. Out of focus they are followed, but not obeyed.
        const events = readPads(event.pads, nowMs).flatMap((pad) =>
          pad.kind === "key" ? readKey(pad.code, pad.down) : [pad]
        );
        return focused ? events : [];
      }
      case "focus":
        focused = event.focused;
        if (focused) return [];
        // Releases now go to another window, so every key counts as let go.
        for (const code of down) if (!isPadButton(code)) down.delete(code);
        dragFrom = undefined;
        return [{ kind: "blur" }];
      case "resize":
        pointerKnown = false;
        return [];
      default:
        return [];
    }
  }

  return { down, read, screenChanged: fingers.disown };
}
