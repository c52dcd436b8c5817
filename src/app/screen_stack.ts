/** The screens that are open, each over the one that it was opened from. */
import type { Screen } from "./screen.ts";

export interface ScreenStack {
  readonly screens: readonly Screen[];
  /** Keeps the lowest `kept` screens, or all but the top `-kept`, and puts `added` on them. */
  change(kept: number, added?: readonly Screen[]): void;
}

export function createScreenStack(): ScreenStack {
  const screens: Screen[] = [];
  return {
    screens,
    change(kept, added = []): void {
      screens.at(-1)?.leave?.();
      for (const screen of screens.splice(kept).reverse()) screen.close?.();
      screens.push(...added);
      screens.at(-1)?.enter?.();
    },
  };
}
