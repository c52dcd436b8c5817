/** The screen of a one-player flat game: the well in the middle and a column of panels on each side. */
import { type Box, boxAround, type Point } from "../../scene/scene.ts";
import { paragraph, text, wrap } from "../../scene/text.ts";
import type { Rules } from "../../sim/rules.ts";
import { drawFigures, figuresOf } from "../figures.ts";
import { captionOf, type SeatShow } from "../show.ts";
import { drawSky } from "../sky.ts";
import { drawKeyList } from "../ui/keycaps.ts";
import { below, drawPanel, GAP, stacked } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";
import { type Grid, gridOn } from "./grid.ts";
import { drawHold, drawQueue } from "./previews.ts";
import { drawTile } from "./tiles.ts";
import { drawEmptyWell, drawWellContents } from "./well.ts";
import { type Canvas, setBackdrop } from "../canvas.ts";

const COLUMN = { y: 58, width: 164 };
const LEFT = { ...COLUMN, x: 72 };
const RIGHT = { ...COLUMN, x: 564 };

/** A run along a row, a column and a diagonal, to show what matches. */
function drawRunExamples(canvas: Canvas, centre: Point): void {
  const cell = 18;
  for (const [letter, offset, dx, dy] of [["a", -46, 1, 0], ["p", 0, 0, 1], ["g", 46, 1, -1]] as const) {
    for (const i of [-1, 0, 1]) {
      drawTile(canvas, letter, boxAround({ x: centre.x + offset + i * dx * cell, y: centre.y + i * dy * cell }, cell));
    }
  }
}

function drawAbout(canvas: Canvas, show: SeatShow, box: Box): void {
  const { ink, accent, quietInk } = canvas.theme;
  const { title, blurb } = captionOf(canvas.say, show);
  const x = box.x + box.width / 2;
  drawPanel(canvas, box);
  text(canvas, title, { x, y: box.y + 26 }, {
    size: 24,
    fill: ink,
    bottom: accent,
    align: "centre",
    fit: box.width - GAP,
  });
  paragraph(canvas, blurb, { x, y: box.y + 54 }, box.width - 2 * GAP, {
    size: 13,
    fill: quietInk,
    align: "centre",
  });
  if (show.rules.fruits) drawRunExamples(canvas, { x, y: box.y + box.height - 40 });
}

export function soloGrid(canvas: Canvas, rules: Rules): Grid {
  return gridOn(canvas, rules, { x: 400, y: 573 }, Math.min(500 / rules.visibleHeight, 280 / rules.size.width));
}

export function drawFlatSolo(canvas: Canvas, show: SeatShow): void {
  const { rules, help } = show, { say } = canvas;
  const grid = soloGrid(canvas, rules), holds = rules.actions.includes("hold");
  const aboutHeight = 56 + 18 * wrap(captionOf(say, show).blurb, 13, LEFT.width - 2 * GAP).length +
    (rules.fruits ? 72 : 0);
  const [about, figures, hold] = stacked(LEFT, holds ? [100, 180, aboutHeight] : [200, aboutHeight]).reverse();
  const [next, keys] = stacked(RIGHT, [56 + 56 * rules.previews, 36 + help.length * (holds ? 22 : 26)]);

  setBackdrop(canvas, [about, next, show.caption ?? show.mode.id, help], (still) => {
    drawSky(still);
    drawEmptyWell(still, grid, rules);
    drawSign(still, { x: 400, y: grid.box.y - 36 });
    if (hold) drawPanel(still, hold, say("panel-hold"));
    drawPanel(still, figures);
    drawAbout(still, show, about);
    drawPanel(still, next, say("panel-next"));
    if (help.length > 0) drawPanel(still, keys, say("panel-keys"));
    drawKeyList(still, help, { ...keys, y: keys.y + 28, height: keys.height - 36 });
  });

  if (hold) drawHold(canvas, below(hold), show);
  drawFigures(canvas, figuresOf(say, show), figures);
  drawQueue(canvas, below(next), show);
  drawWellContents(canvas, grid, show);
}
