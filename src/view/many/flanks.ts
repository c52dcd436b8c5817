/** The panels of a large modern board: Hold to its left and Next to its right, as in a game for one. */
import type { Box } from "../../scene/scene.ts";
import type { Canvas } from "../canvas.ts";
import { briefFigures, drawFigures, formFigures } from "../figures.ts";
import { drawHold, drawQueue } from "../flat/previews.ts";
import type { SeatShow } from "../show.ts";
import { drawKeyStrip } from "../ui/keycaps.ts";
import { below, drawPanel, stacked } from "../ui/panel.ts";
import type { Part } from "./column.ts";
import { FLANKED_ARENA, LARGE } from "./layout.ts";

const WIDTH = 72;
const MARGIN = 3;
const FIGURE_HEIGHT = 44;
const STRIP_HEIGHT = 22;

function panel(box: Box, live: (canvas: Canvas, box: Box) => void, headingKey?: string): Part {
  // So narrow a panel cannot spare the margins that its contents would leave.
  const inside = { ...headingKey ? below(box) : box, x: box.x - 3, width: box.width + 6 };
  return {
    still: (canvas) => drawPanel(canvas, box, headingKey && canvas.say(headingKey)),
    live: (canvas) => live(canvas, inside),
  };
}

export function flankParts({ say }: Canvas, show: SeatShow, top: number): Part[] {
  const { rules, help } = show, form = formFigures(say, show), brief = briefFigures(say, show);
  const column = (x: number, heights: number[]): Box[] => stacked({ x, y: top, width: WIDTH }, heights, 6);
  const [hold, formBox] = column(MARGIN, [74, 12 + form.length * FIGURE_HEIGHT]);
  const [next, briefBox] = column(LARGE.width - MARGIN - WIDTH, [30 + 40 * rules.previews, 12 + 2 * FIGURE_HEIGHT]);
  const half = Math.floor(help.length / 2), keysY = FLANKED_ARENA.y + FLANKED_ARENA.height + 32;
  return [
    ...rules.actions.includes("hold") ? [panel(hold, (canvas, box) => drawHold(canvas, box, show), "panel-hold")] : [],
    ...rules.previews > 0 ? [panel(next, (canvas, box) => drawQueue(canvas, box, show), "panel-next")] : [],
    panel(formBox, (canvas, box) => drawFigures(canvas, form, box, rules.versus)),
    panel(briefBox, (canvas, box) => drawFigures(canvas, brief, box, !rules.versus)),
    {
      still: (canvas) =>
        [help.slice(0, half), help.slice(half)].forEach((row, i) =>
          drawKeyStrip(canvas, row, { x: LARGE.width / 2, y: keysY + i * STRIP_HEIGHT })
        ),
    },
  ];
}
