/** The screen of a one-player flat game: the well in the middle and a column of panels on each side. */
import { type Box, boxAround, type Point, type Scene } from "../../scene/scene.ts";
import { paragraph, text, wrap } from "../../scene/text.ts";
import { drawFigures, figuresOf } from "../figures.ts";
import type { SeatShow } from "../show.ts";
import { drawSky } from "../sky.ts";
import { ACCENT, INK, QUIET_INK } from "../theme.ts";
import { drawKeyList } from "../ui/keycaps.ts";
import { below, drawPanel, GAP, stacked } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";
import { gridOn } from "./grid.ts";
import { drawQueue } from "./previews.ts";
import { drawTile } from "./tiles.ts";
import { drawEmptyWell, drawWellContents } from "./well.ts";

const COLUMN = { y: 58, width: 164 };
const LEFT = { ...COLUMN, x: 72 };
const RIGHT = { ...COLUMN, x: 564 };

/** A run along a row, a column and a diagonal, to show what matches. */
function drawRunExamples(scene: Scene, centre: Point): void {
  const cell = 18;
  for (const [letter, offset, dx, dy] of [["a", -46, 1, 0], ["p", 0, 0, 1], ["g", 46, 1, -1]] as const) {
    for (const i of [-1, 0, 1]) {
      drawTile(scene, letter, boxAround({ x: centre.x + offset + i * dx * cell, y: centre.y + i * dy * cell }, cell));
    }
  }
}

function drawAbout(scene: Scene, { mode, caption, rules }: SeatShow, box: Box): void {
  const { title, blurb } = caption ?? mode;
  const x = box.x + box.width / 2;
  drawPanel(scene, box);
  text(scene, title, { x, y: box.y + 26 }, {
    size: 24,
    fill: INK,
    bottom: ACCENT,
    align: "centre",
    fit: box.width - GAP,
  });
  paragraph(scene, blurb, { x, y: box.y + 54 }, box.width - 2 * GAP, {
    size: 13,
    fill: QUIET_INK,
    align: "centre",
  });
  if (rules.fruits) drawRunExamples(scene, { x, y: box.y + box.height - 40 });
}

export function drawFlatSolo(scene: Scene, show: SeatShow): void {
  const { rules, help } = show;
  const grid = gridOn(scene, rules, { x: 400, y: 573 }, 25);
  const aboutHeight = 56 + 18 * wrap((show.caption ?? show.mode).blurb, 13, LEFT.width - 2 * GAP).length +
    (rules.fruits ? 72 : 0);
  const [figures, about] = stacked(LEFT, [200, aboutHeight]);
  const [next, keys] = stacked(RIGHT, [112, 36 + help.length * 26]);

  scene.backdrop = {
    key: JSON.stringify([about, show.caption ?? show.mode.id, help]),
    paint(still): void {
      drawSky(still);
      drawEmptyWell(still, grid, rules);
      drawSign(still, { x: 400, y: grid.box.y - 36 });
      drawPanel(still, figures);
      drawAbout(still, show, about);
      drawPanel(still, next, "Next");
      if (help.length > 0) drawPanel(still, keys, "Keys");
      drawKeyList(still, help, { ...keys, y: keys.y + 28, height: keys.height - 36 });
    },
  };

  drawFigures(scene, figuresOf(show), figures);
  drawQueue(scene, below(next), show);
  drawWellContents(scene, grid, show);
}
