/** Turns keys going down and up into a session's inputs. A release undoes whatever its press did. */
import type { Action } from "../../sim/actions.ts";
import type { KeyCode } from "../host.ts";
import { addInput, type Session } from "./session.ts";

export interface HeldKeys {
  press(code: KeyCode, seat: number, action: Action): void;
  release(code: KeyCode): void;
  releaseAll(): void;
}

export function heldKeys(session: Session): HeldKeys {
  const held = new Map<KeyCode, { seat: number; action: Action }>();
  const isDown = (seat: number, action: Action): boolean => {
    return [...held.values()].some((key) => key.seat === seat && key.action === action);
  };

  function release(code: KeyCode): void {
    const key = held.get(code);
    held.delete(code);
    if (key && !isDown(key.seat, key.action)) addInput(session, key.seat, key.action, false);
  }

  return {
    press(code, seat, action): void {
      // A second key for the same action counts as a press of its own.
      if (isDown(seat, action)) addInput(session, seat, action, false);
      held.set(code, { seat, action });
      addInput(session, seat, action, true);
    },
    release,
    releaseAll: () => [...held.keys()].forEach(release),
  };
}
