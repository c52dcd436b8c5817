/** The trainers' openers. Their overhangs pay off too late for the previews to show, so they are known by heart. */
import type { Plan } from "../bots/bot.ts";
import { addToStack } from "../sim/lock.ts";
import type { Rules } from "../sim/rules.ts";
import { fullLayers, stackHeight, type Well } from "../sim/well.ts";
import {
  DIAGRAM_WIDTH,
  layoutsOf,
  type OpenerLayout,
  slotFilledBy,
  withCleared,
  withFilled,
} from "../training/layout.ts";
import { OPENERS } from "../training/openers.ts";

const LAYOUTS = OPENERS.flatMap((opener) => [...layoutsOf(opener, false), ...layoutsOf(opener, true)]);

/** Those of `open` that the placement carries on. On an empty board any can be begun. */
export function openersAfter(rules: Rules, open: readonly OpenerLayout[], well: Well, { piece }: Plan): OpenerLayout[] {
  if (!rules.turning || well.width !== DIAGRAM_WIDTH) return [];
  return (stackHeight(well) === 0 ? LAYOUTS : open).flatMap((layout) => {
    const slot = slotFilledBy(layout, piece);
    if (!slot) return [];
    const after = { ...well, cells: well.cells.slice() };
    addToStack(rules, after, piece);
    return [withCleared(withFilled(layout, slot), fullLayers(after))];
  });
}
