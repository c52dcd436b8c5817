/** Where a race's panels go: in the room that a game for one leaves free. */
import type { Box } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import type { Show } from "../show.ts";
import { boardLayout, previewBoxes } from "../touch/board.ts";
import { playLayout } from "../touch/layout.ts";
import { cutAcross, cutDown, REST } from "../ui/boxes.ts";

/** A part that has no room is left out. */
export interface RaceLayout {
  readonly ghost?: Box;
  /** At a desk: the pace over all the splits. */
  readonly table?: Box;
  /** On a touch screen. */
  readonly pace?: Box;
  readonly lastSplit?: Box;
}

const CORNER: Box = { x: 560, y: 445, width: 234, height: 128 };
const GHOST: Box = { x: 560, y: 375, width: 100, height: 198 };
const GAP = 6;
const FIGURE_HEIGHT = 46;
const GHOST_HEIGHTS = { least: 84, most: 144 };

function deskLayout(hasGhost: boolean): RaceLayout {
  return hasGhost ? { ghost: GHOST, table: cutAcross(CORNER, [GHOST.width, REST])[1] } : { table: CORNER };
}

/** Under the hold and the queue. */
function uprightLayout(sheet: Sheet, show: Show, hasPace: boolean, hasGhost: boolean): RaceLayout {
  const { column } = boardLayout(show.rules, playLayout(sheet, show).picture);
  const [, next] = previewBoxes(show.rules, column), foot = column.y + column.height;
  let y = next.y + next.height + GAP;
  function take(least: number, most = least): Box | undefined {
    if (foot - y < least) return undefined;
    const box = { ...column, y, height: Math.min(most, foot - y) };
    y += box.height + GAP;
    return box;
  }
  const pace = hasPace ? take(FIGURE_HEIGHT) : undefined;
  const ghost = hasGhost ? take(GHOST_HEIGHTS.least, GHOST_HEIGHTS.most) : undefined;
  return { pace, ghost, lastSplit: take(FIGURE_HEIGHT) };
}

/** Over each thumb's buttons. */
function sidewaysLayout(sheet: Sheet, show: Show, hasPace: boolean, hasGhost: boolean): RaceLayout {
  const { figures, picture, buttons } = playLayout(sheet, show);
  const padY = Math.min(...buttons.filter(({ control }) => control === "left").map(({ box }) => box.y));
  const tools = buttons.map(({ box }) => box).filter(({ y }) => y < padY);
  const under = (top: number): Pick<Box, "y" | "height"> => ({ y: top + GAP, height: padY - top - 2 * GAP });
  const [row] = cutDown({ ...figures, ...under(figures.y + figures.height) }, [FIGURE_HEIGHT, REST]);
  const [pace, lastSplit] = cutAcross(row, [hasPace ? REST : 0, REST], GAP);
  const room = under(Math.max(0, ...tools.map(({ y, height }) => y + height)));
  const ghost = { x: picture.x + picture.width + 8, width: 80, ...room };
  return { pace: hasPace ? pace : undefined, lastSplit, ghost: hasGhost ? ghost : undefined };
}

export function raceLayout(sheet: Sheet, show: Show, hasPace: boolean, hasGhost: boolean): RaceLayout {
  if (sheet.shape === "desk") return deskLayout(hasGhost);
  return (sheet.shape === "upright" ? uprightLayout : sidewaysLayout)(sheet, show, hasPace, hasGhost);
}
