/** The screen of a one-player game with hold, several previews and a clock. */
import { text } from "../../scene/text.ts";
import { drawFigureRows, drawFigures, figuresOf, paceFigures } from "../figures.ts";
import { captionOf, type SeatShow } from "../show.ts";
import { drawSky } from "../sky.ts";
import { drawKeyList } from "../ui/keycaps.ts";
import { below, drawLesson, drawPanel, stacked } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";
import { gridOn } from "./grid.ts";
import { drawHold, drawQueue } from "./previews.ts";
import { drawEmptyWell, drawWellContents } from "./well.ts";
import { type Canvas, setBackdrop } from "../canvas.ts";

const [HOLD, FIGURES, PACE] = stacked({ x: 88, y: 73, width: 152 }, [92, 236, 88]);
const LESSON = { x: 560, y: 440, width: 234, height: 133 };
const NEXT = { x: 560, y: 73, width: 100, height: 290 };
const WIDEST_WELL = 280;

export function drawModernSolo(canvas: Canvas, show: SeatShow): void {
  const { ink, accent, darkInk } = canvas.theme;
  const { rules, help } = show, { say } = canvas;
  const { title } = captionOf(say, show);
  const grid = gridOn(canvas, rules, { x: 400, y: 573 }, Math.min(25, WIDEST_WELL / rules.size.width));
  const holds = rules.actions.includes("hold"),
    next = { ...NEXT, height: Math.min(NEXT.height, 30 + 52 * rules.previews) };
  const keys = { x: 668, y: 73, width: 126, height: 12 + help.length * 25 };

  setBackdrop(canvas, ["modern", grid, holds, next, title, show.caption, help], (still) => {
    drawSky(still);
    drawEmptyWell(still, grid, rules);
    drawSign(still, { x: 164, y: 40 }, 0.7);
    const style = { size: 28, fill: ink, bottom: accent, edge: darkInk, fit: 230 };
    text(still, title, { x: NEXT.x + 4, y: 42 }, style);
    if (holds) drawPanel(still, HOLD, say("panel-hold"));
    drawPanel(still, FIGURES);
    drawPanel(still, PACE);
    if (rules.previews > 0) drawPanel(still, next, say("panel-next"));
    if (help.length > 0) drawPanel(still, keys);
    if (show.caption) drawLesson(still, LESSON, show.caption.blurb);
    drawKeyList(still, help, { ...keys, y: keys.y + 6, height: keys.height - 12 });
  });

  drawHold(canvas, below(HOLD), show);
  drawFigures(canvas, figuresOf(say, show), FIGURES);
  drawFigureRows(canvas, paceFigures(say, show), PACE);
  drawQueue(canvas, below(next), show);
  drawWellContents(canvas, grid, show);
}
