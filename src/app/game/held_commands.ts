/** The keys that quit and restart, with their hint where they must be held down. */
import type { Scene } from "../../scene/scene.ts";
import { drawHoldHint } from "../../view/ui/notices.ts";
import { boundTo, controlOf, type KeyMap, mustBeHeld } from "../controls/bindings.ts";
import { keyName } from "../controls/key_labels.ts";
import type { KeyCode } from "../host.ts";
import type { Screen, Shell } from "../screen.ts";

const HOLD_MS = 500;

type Guarded = "quit" | "restart";

/** `screen` with those two keys added. A key that `screen` should take at once is left out of `acts`. */
export function withHeldCommands(
  shell: Shell,
  keys: () => KeyMap,
  acts: Partial<Record<Guarded, () => void>>,
  screen: Screen,
): Screen {
  let holding: { code: KeyCode; command: Guarded; sinceMs: number } | undefined;
  const dueMs = (): number => holding ? holding.sinceMs + HOLD_MS : Infinity;
  return {
    ...screen,
    claims: (code) => boundTo(keys(), code) !== undefined || (screen.claims?.(code) ?? false),
    handle(event): void {
      if (holding && (event.kind === "blur" || (event.kind === "release" && event.code === holding.code))) {
        holding = undefined;
        shell.redraw();
      }
      const command = event.kind === "press" && !screen.claims?.(event.code) && controlOf(keys().general, event.code);
      if ((command !== "quit" && command !== "restart") || !acts[command]) return screen.handle(event);
      if (!mustBeHeld(keys(), command)) return acts[command]();
      if ("code" in event) holding = { code: event.code, command, sinceMs: shell.nowMs };
      shell.redraw();
    },
    advance(): void {
      screen.advance?.();
      if (holding && shell.nowMs >= dueMs()) acts[holding.command]!();
    },
    wakeMs: () => Math.min(screen.wakeMs?.() ?? Infinity, dueMs()),
    leave(): void {
      holding = undefined;
      screen.leave?.();
    },
    draw(scene: Scene): void {
      screen.draw(scene);
      if (!holding) return;
      const words = `Hold ${keyName(shell.host, holding.code)} to ${holding.command}`;
      drawHoldHint(scene, words, (shell.nowMs - holding.sinceMs) / HOLD_MS);
      shell.redraw();
    },
  };
}
