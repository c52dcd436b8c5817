/** Whether each piece has gone where one of an opener's diagrams has it, and whether the opener has paid off. */
import type { Judge } from "../match/judge.ts";
import type { GameEvent } from "../sim/events.ts";
import type { OpenerDeal } from "./deal.ts";
import { hasPaidOff, layoutsOf, type OpenerLayout, slotFilledBy, withCleared, withFilled } from "./layout.ts";

export interface Built {
  /** What is left of each diagram that the pieces so far agree with. */
  readonly layouts: readonly OpenerLayout[];
  /** The rows that the last piece had to clear by a spin, until it has. */
  readonly spinOwed: number;
  /** The shape of a piece that went where no diagram has it. */
  readonly strayed?: string;
}

function builtAfter(built: Built, event: GameEvent): Built {
  if (event.kind === "clear") {
    const { spin, marks: { layers } } = event, spun = spin === "full" && layers.length === built.spinOwed;
    const layouts = built.layouts.map((layout) => withCleared(layout, layers));
    return { ...built, layouts, spinOwed: spun ? 0 : built.spinOwed };
  }
  if (event.kind !== "lock") return built;
  const filled = built.layouts.flatMap((layout) => {
    const slot = slotFilledBy(layout, event.piece);
    return slot ? [{ layout: withFilled(layout, slot), slot }] : [];
  });
  if (filled.length === 0) return { ...built, strayed: event.piece.shape };
  return { ...built, layouts: filled.map(({ layout }) => layout), spinOwed: built.spinOwed + filled[0].slot.spinRows };
}

export function judgeOpener({ opener, mirrored }: OpenerDeal): Judge<Built> {
  const judge: Judge<Built> = {
    first: { layouts: layoutsOf(opener, mirrored), spinOwed: 0 },
    see: builtAfter,
    statusOn(timeline) {
      // Rows are cleared in the tick of the lock, so a spin that is still owed has been missed.
      const { layouts, spinOwed, strayed } = timeline.seenBy(judge);
      return strayed || spinOwed > 0 ? "failed" : layouts.some(hasPaidOff) ? "solved" : "open";
    },
  };
  return judge;
}
