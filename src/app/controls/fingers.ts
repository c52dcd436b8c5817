/** Lets a finger work whatever the mouse does: it hovers as it lands, and then either drags, or clicks as it lifts. */
import type { Point } from "../../scene/scene.ts";
import type { ScreenEvent, TouchEvent } from "../screen.ts";

/** How far a tap may slip. */
const SLIP = 10;

export interface FingerReader {
  /** The touch itself, and what it means as a pointer. */
  read(touch: TouchEvent): ScreenEvent[];
  /** The finger that is down now will neither click nor drag. */
  disown(): void;
}

export function createFingerReader(): FingerReader {
  let pointer: { id: number; from: Point; last?: Point } | undefined;

  function read(touch: TouchEvent): ScreenEvent[] {
    const { id, phase, at } = touch;
    if (phase === "down") {
      pointer = { id, from: at };
      return [{ kind: "hover", at }, touch];
    }
    if (id !== pointer?.id) return [touch];
    const { from, last } = pointer, isTap = !last && Math.hypot(at.x - from.x, at.y - from.y) <= SLIP;
    if (phase !== "move") {
      pointer = undefined;
      return phase === "up" && isTap ? [touch, { kind: "click", at: from }] : [touch];
    }
    if (isTap) return [touch];
    pointer.last = at;
    return [touch, { kind: "drag", from, at, by: { x: at.x - (last ?? from).x, y: at.y - (last ?? from).y } }];
  }

  return { read, disown: () => pointer = undefined };
}
