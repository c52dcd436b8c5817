/** The keys that quit and restart, with their hint where they must be held down. */
import { drawHoldHint } from "../../view/ui/notices.ts";
import { boundTo, type KeyMap, mustBeHeld, shortcutOf } from "../controls/bindings.ts";
import { keyName } from "../controls/key_labels.ts";
import type { KeyCode } from "../controls/keyboard.ts";
import type { Screen, Shell } from "../screen.ts";

const HOLD_MS = 500;

/** `screen` with those two keys added. Without `restart`, that key is left to `screen`. */
export function withHeldShortcuts(
  shell: Shell,
  keys: () => KeyMap,
  restart: (() => void) | undefined,
  screen: Screen,
): Screen {
  const acts = { quit: shell.quit, restart };
  let holding: { code: KeyCode; shortcut: "quit" | "restart"; sinceMs: number } | undefined;
  const dueMs = (): number => holding ? holding.sinceMs + HOLD_MS : Infinity;
  return {
    ...screen,
    claims: (code) => boundTo(keys(), code) !== undefined || (screen.claims?.(code) ?? false),
    handle(event): void {
      if (event.kind === "blur" || (event.kind === "release" && event.code === holding?.code)) holding = undefined;
      if (event.kind !== "press" || screen.claims?.(event.code)) return screen.handle(event);
      const shortcut = shortcutOf(keys(), event.code);
      if ((shortcut !== "quit" && shortcut !== "restart") || !acts[shortcut]) return screen.handle(event);
      if (mustBeHeld(keys(), shortcut)) holding = { code: event.code, shortcut, sinceMs: shell.nowMs };
      else acts[shortcut]();
    },
    advance(): void {
      screen.advance?.();
      if (holding && shell.nowMs >= dueMs()) acts[holding.shortcut]!();
    },
    wakeMs: () => Math.min(screen.wakeMs?.() ?? Infinity, dueMs()),
    isMoving: () => holding !== undefined || (screen.isMoving?.() ?? false),
    leave(): void {
      holding = undefined;
      screen.leave?.();
    },
    draw(canvas): void {
      screen.draw(canvas);
      if (!holding) return;
      const words = shell.say(`hold-to-${holding.shortcut}`, { key: keyName(shell.host, holding.code) });
      drawHoldHint(canvas, words, (shell.nowMs - holding.sinceMs) / HOLD_MS);
    },
  };
}
