/** Leaves the last picture up for a moment, which also lets keys still being hit go unheard. */
import type { Screen, Shell } from "../../screen.ts";
import type { Plugin, Round } from "../round.ts";

const LAST_LOOK_MS = 1000;

export function lastLookPlugin(shell: Shell, round: Round, afterwards: () => Screen): Plugin {
  let dueMs = Infinity;
  return {
    advance(): void {
      dueMs = round.isOver() ? Math.min(dueMs, shell.nowMs + LAST_LOOK_MS) : Infinity;
      if (shell.nowMs >= dueMs) shell.open(afterwards());
    },
    wakeMs: () => dueMs,
    leave: () => void (dueMs = Infinity),
  };
}
