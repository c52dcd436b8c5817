/** A person's keys and buttons as a source of inputs. A release undoes whatever its press did. */
import { type Action, type Input, isShift, type PieceAction } from "../../sim/actions.ts";
import type { InputSource } from "../../sim/source.ts";
import type { KeyCode } from "../controls/keyboard.ts";

export interface SeatKeys extends InputSource {
  press(code: KeyCode, action: PieceAction): void;
  release(code: KeyCode): void;
  tap(action: Action): void;
  /** Lets go of all but `directions`. Those of them that are new act at once, with their repeat charged. */
  holdOnly(directions: ReadonlyMap<KeyCode, PieceAction>): void;
}

export function createSeatKeys(seat: number): SeatKeys {
  const held = new Map<KeyCode, PieceAction>(), waiting: Pick<Input, "action" | "down">[] = [];
  const isDown = (action: PieceAction): boolean => [...held.values()].includes(action);
  const tap = (action: Action): void => void waiting.push({ action, down: true }, { action, down: false });

  function press(code: KeyCode, action: PieceAction): void {
    // A second key for the same action counts as a press of its own.
    if (isDown(action)) waiting.push({ action, down: false });
    held.set(code, action);
    waiting.push({ action, down: true });
  }

  function release(code: KeyCode): void {
    const action = held.get(code);
    held.delete(code);
    if (action && !isDown(action)) waiting.push({ action, down: false });
  }

  return {
    press,
    release,
    tap,
    holdOnly(directions): void {
      for (const code of held.keys()) if (!directions.has(code)) release(code);
      const fresh = [...directions].filter(([code, action]) => isShift(action) && !held.has(code));
      for (const [code, action] of fresh) press(code, action);
      if (fresh.length > 0) tap("charge");
    },
    inputs: ({ ms }) => waiting.splice(0).map((input) => ({ ...input, seat, ms: ms + 1 })),
    wakeMs: ({ ms }) => waiting.length > 0 ? ms + 1 : Infinity,
  };
}
