/** Counts the first person's presses in 3D, so that the help for a key can fade once it is learnt. */
import type { Control } from "../controls/controls.ts";
import { type Practised, PRESSES_TO_LEARN } from "../controls/help.ts";
import type { History } from "../history.ts";

const PREFIX = "keys/solid/";

export interface KeyCounts {
  readonly counts: Practised;
  count(control: Control): void;
  store(): void;
}

export function openKeyCounts(history: History): KeyCounts {
  const stored = [...history.achievements(PREFIX)].map(([name, presses]) => [name.slice(PREFIX.length), presses]);
  const counts: Partial<Record<Control, number>> = Object.fromEntries(stored), changed = new Set<Control>();
  return {
    counts,
    count(control): void {
      if ((counts[control] ?? 0) >= PRESSES_TO_LEARN) return;
      counts[control] = (counts[control] ?? 0) + 1;
      changed.add(control);
    },
    store(): void {
      for (const control of changed) history.raise(PREFIX + control, counts[control]!);
      changed.clear();
    },
  };
}
