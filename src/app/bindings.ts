/** Which keys do what in a game. */
import type { Action } from "../sim/actions.ts";
import type { Rules } from "../sim/rules.ts";
import type { KeyCode } from "./host.ts";

export type Bindings = Readonly<Partial<Record<Action, readonly KeyCode[]>>>;

const FLAT: Bindings = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  soft: ["ArrowDown"],
  hard: ["Space"],
  ccw: ["ArrowUp", "KeyZ"],
  cw: ["KeyX"],
};

/** One set for each seat. */
export function bindingsFor(_rules: Rules): readonly Bindings[] {
  return [FLAT];
}

export interface Bound {
  readonly seat: number;
  readonly action: Action;
}

export function boundTo(seats: readonly Bindings[], code: KeyCode): Bound | undefined {
  for (const [seat, bindings] of seats.entries()) {
    const found = Object.entries(bindings).find(([, codes]) => codes.includes(code));
    if (found) return { seat, action: found[0] as Action };
  }
}
