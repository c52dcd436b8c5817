/** Which stages a player may play. */
import { gardenOf, STAGES } from "./gardens.ts";
import type { JourneyStage } from "./stage.ts";

/** The most stars earned on each stage, by its id. */
export type StarsByStage = ReadonlyMap<string, number>;

/** A garden's gate, and each stage passed, open this many stages after them. So no single stage blocks the way. */
const REACH = 2;

export function isOpen(stage: JourneyStage, stars: StarsByStage): boolean {
  const { stages } = gardenOf(stage), place = stages.indexOf(stage);
  return place < REACH || stages.slice(place - REACH).some(({ id }) => stars.has(id));
}

/** Where to go on from: the stage after the furthest one passed, or at the very end the first one left behind. */
export function nextUp(stars: StarsByStage): JourneyStage {
  const furthest = STAGES.findLastIndex(({ id }) => stars.has(id));
  return STAGES[furthest + 1] ?? STAGES.find(({ id }) => (stars.get(id) ?? 0) < 3) ?? STAGES[furthest];
}
