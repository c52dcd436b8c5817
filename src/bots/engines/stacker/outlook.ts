/** What the search asks of each way of judging a stack. */
import type { Columns, Footprint } from "./columns.ts";
import type { Spot, Stamp } from "./stamps.ts";

/** A stack, and the room that it has. */
export interface Site {
  readonly footprint: Footprint;
  readonly stack: Columns;
  /** How many layers the columns have room for. */
  readonly ceiling: number;
}

export interface Outlook {
  /** The spots worth judging for the piece in hand. Some may turn out to be beyond reach. */
  spotsNow(site: Site, stamps: readonly Stamp[]): Spot[];
  /** The same for a piece that has yet to appear. */
  spotsNext(site: Site, stamps: readonly Stamp[]): Spot[];
  /** What a move is worth apart from the stack that it leaves. `cleared` counts cells. */
  worthOf(site: Site, spot: Spot, cleared: number): number;
  /** For each spot, the worth of the move and of the stack that it leaves. Higher is better. */
  valuesOf(site: Site, spots: readonly Spot[]): number[];
}

/** The places of the `count` highest values among those that `allows`, best first. It asks no more than it must. */
export function placesOfBest(values: readonly number[], count: number, allows?: (place: number) => boolean): number[] {
  const left = values.slice(), chosen: number[] = [];
  for (let tried = 0; tried < left.length && chosen.length < count; tried++) {
    let best = 0;
    for (let i = 1; i < left.length; i++) if (left[i] > left[best]) best = i;
    left[best] = -Infinity;
    if (!allows || allows(best)) chosen.push(best);
  }
  return chosen;
}
