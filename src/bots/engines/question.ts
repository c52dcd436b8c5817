import type { Dealt } from "../../sim/piece.ts";
import type { Plan, Position, Situation } from "../bot.ts";

/** All that one search is given. */
export interface Question extends Omit<Position, "queue">, Situation {
  /** As many as the effort allows. */
  readonly previews: readonly Dealt[];
  /** Begins with the previews that are left out, and so may reach through more than one bag. */
  readonly bag?: readonly string[];
}

/** A search that stops for breath, at which points it can be dropped. It answers nothing if every move loses. */
export type Search = Generator<void, Plan | undefined>;

/** A hold that is empty and may not be pressed is one that the rules lack. */
export function hasHold({ hold, mayHold }: Question): boolean {
  return hold !== null || mayHold;
}

export function questionFor({ queue, ...position }: Position, situation: Situation): Question {
  const end = 1 + situation.effort.previews;
  const bag = situation.bag && [...queue.slice(end).map(({ shape }) => shape), ...situation.bag];
  return { ...position, ...situation, previews: queue.slice(1, end), bag };
}
