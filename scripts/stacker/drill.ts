/** Games on bare columns, with no keys and no clock. They are many times quicker than real ones, for tuning. */
import { bitLength } from "../../src/bots/engines/bits.ts";
import { footprintOf } from "../../src/bots/engines/stacker/columns.ts";
import { type Outlook, placesOfBest, type Site } from "../../src/bots/engines/stacker/outlook.ts";
import { MOST_LAYERS, MOST_STACKED } from "../../src/bots/engines/stacker/plan.ts";
import { lockStamp, type Spot, type Stamp, stampsOf } from "../../src/bots/engines/stacker/stamps.ts";
import { paintFor } from "../../src/sim/deal.ts";
import type { Random } from "../../src/sim/random.ts";
import type { Rules } from "../../src/sim/rules.ts";

export function emptySite(rules: Rules): Site {
  const footprint = footprintOf(rules), stack = new Int32Array((rules.fruits.length + 1) * footprint.columns);
  return { footprint, stack, ceiling: Math.min(MOST_LAYERS, rules.size.height) };
}

/** Answers a function that deals the next piece. */
export function dealerOf(rules: Rules, random: Random): () => readonly Stamp[] {
  const known = new Map<string, Stamp[]>();
  return () => {
    const [shape] = rules.deal(random), paint = paintFor(rules, shape, random), name = shape.name + paint;
    if (!known.has(name)) known.set(name, stampsOf(footprintOf(rules), shape, { shape: shape.name, paint }));
    return known.get(name)!;
  };
}

export function siteAfter(site: Site, spot: Spot): Site & { readonly cleared: number } {
  const { footprint, ceiling } = site, stack = site.stack.slice();
  return { footprint, stack, ceiling, cleared: lockStamp(footprint, site.stack, spot, stack) };
}

export function peakOf({ stack }: Site): number {
  return bitLength(stack.reduce((all, cells) => all | cells));
}

export interface Drill {
  /** The stack's height after each piece. After a loss it is the well's, and the game starts again. */
  readonly heights: readonly number[];
  /** How many cells each piece cleared. */
  readonly clears: readonly number[];
}

/** Each piece goes where it looks best, with no thought for the next. */
export function drill(rules: Rules, outlook: Outlook, random: Random, pieces: number): Drill {
  const deal = dealerOf(rules, random), heights: number[] = [], clears: number[] = [];
  let site = emptySite(rules), floor = 0;
  while (heights.length < pieces) {
    const spots = outlook.spotsNext(site, deal()), [best] = placesOfBest(outlook.valuesOf(site, spots), 1);
    if (best === undefined) {
      heights.push(rules.size.height);
      [site, floor] = [emptySite(rules), 0];
      continue;
    }
    const after = siteAfter(site, spots[best]), peak = peakOf(after), sunk = Math.max(0, peak - MOST_STACKED);
    heights.push(floor + peak);
    clears.push(after.cleared);
    floor += sunk;
    const ceiling = Math.min(MOST_LAYERS, rules.size.height - floor);
    site = { footprint: site.footprint, stack: after.stack.map((cells) => cells >> sunk), ceiling };
  }
  return { heights, clears };
}
