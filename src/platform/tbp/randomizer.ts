/** How pieces are dealt, to and from the protocol's `randomizer` attribute. */
import * as v from "valibot";
import type { Options } from "../../modes/mode.ts";
import type { CustomRules } from "../../modes/parts/custom.ts";
import { SRS_SHAPES } from "../../modes/parts/srs.ts";

export interface Dealing {
  readonly randomizer: CustomRules["randomizer"];
  /** As in a `Situation`, where it is known. */
  readonly bag?: readonly string[];
}

const TYPES = Object.keys(SRS_SHAPES).sort();
const FULL = { bag7: TYPES, bag14: TYPES.flatMap((type) => [type, type]), random: [] } as const;

function countsOf(bag: readonly string[]): Record<string, number> {
  return Object.fromEntries(TYPES.map((type) => [type, bag.filter((other) => other === type).length]));
}

/** The protocol never shows an empty bag, but the full one that follows it. */
export function randomizerOf(
  { randomizer }: Options,
  bag: readonly string[] = [],
): { type: string; [state: string]: unknown } {
  if (randomizer === "random") return { type: "uniform" };
  const full = randomizer === "bag14" ? FULL.bag14 : FULL.bag7, left = bag.length > 0 ? bag : full;
  return randomizer === "bag14"
    ? { type: "general_bag", current_bag: countsOf(left), filled_bag: countsOf(full) }
    : { type: "seven_bag", bag_state: left };
}

function withBag(randomizer: "bag7" | "bag14", counts: Record<string, number>): Dealing {
  const full = FULL[randomizer], left = full.filter((type, i) => i - full.indexOf(type) < (counts[type] ?? 0));
  return { randomizer, bag: left.length === full.length ? [] : left };
}

const COUNTS = v.record(v.picklist(TYPES), v.number());
const KNOWN = v.variant("type", [
  v.object({ type: v.literal("uniform") }),
  v.object({ type: v.literal("seven_bag"), bag_state: v.array(v.picklist(TYPES)) }),
  v.object({ type: v.literal("general_bag"), current_bag: COUNTS, filled_bag: COUNTS }),
]);

/** It only sharpens the bot's guesses, so one that is not understood is taken for the usual bags of seven. */
export function dealingOf(told: unknown): Dealing {
  if (!v.is(KNOWN, told)) return { randomizer: "bag7" };
  if (told.type === "uniform") return { randomizer: "random" };
  if (told.type === "seven_bag") return withBag("bag7", countsOf(told.bag_state));
  const hasEach = (count: number): boolean => TYPES.every((type) => told.filled_bag[type] === count);
  return hasEach(1) || hasEach(2) ? withBag(hasEach(1) ? "bag7" : "bag14", told.current_bag) : { randomizer: "random" };
}

/** Count is lost if the bag did not hold that piece. */
export function afterDrawing({ randomizer, bag }: Dealing, type: string): Dealing {
  const left: readonly string[] | undefined = bag?.length === 0 ? FULL[randomizer] : bag;
  return { randomizer, bag: left?.includes(type) ? left.toSpliced(left.indexOf(type), 1) : undefined };
}
