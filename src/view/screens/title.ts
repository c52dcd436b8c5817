import { BLACK, faded } from "../../scene/colour.ts";
import { rect, sprite } from "../../scene/quads.ts";
import { boxAround, grown } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { drawTile } from "../flat/tiles.ts";
import { drawSky } from "../sky.ts";
import { drawList, type ListLayout, type ListState } from "../ui/list.ts";
import { drawPanel } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";
import { type Canvas, inset, setBackdrop } from "../canvas.ts";

const ROW_HEIGHT = 44;
const CELL = 42;

/** Windfalls heaped on each side of the menu, with a piece on its way down to each heap. */
const HEAPS = [
  { x: 28, rows: [".gab.", "..p..", ".....", ".....", "o....", "bg..p", "apobg"] },
  { x: 562, rows: ["..o..", "..b..", ".pa..", ".....", "....g", "b..ao", "gopba"] },
];

export function titleList({ rows }: ListState): ListLayout {
  return { box: boxAround({ x: 400, y: 385 }, 236, rows.length * ROW_HEIGHT), rowHeight: ROW_HEIGHT, align: "centre" };
}

function drawHeaps(canvas: Canvas): void {
  for (const { x, rows } of HEAPS) {
    rect(canvas, { x: x - 14, y: 534, width: 5 * CELL + 28, height: 20 }, {
      fill: faded(BLACK, 0.6),
      radius: 10,
      blur: 16,
    });
    rows.forEach((row, down) =>
      [...row].forEach((letter, across) => {
        if (letter !== ".") {
          drawTile(canvas, letter, { x: x + across * CELL, y: 250 + down * CELL, width: CELL, height: CELL });
        }
      })
    );
  }
  for (const [x, y, angle] of [[70, 200, 0.7], [215, 385, 2.2], [735, 225, -0.5], [590, 410, 1.1]]) {
    sprite(canvas, "leaf", { x, y }, 30, { angle });
  }
}

/** The menu to one side, with a game going on behind it. */
export function drawTitleOver(canvas: Canvas, list: ListState, drawGame: (canvas: Canvas) => void): void {
  const layout = titleList(list), box = { ...layout.box, x: 20, y: 190, width: 146 };
  inset(canvas, { x: 176, y: 66, width: 624, height: 468 }, drawGame);
  drawPanel(canvas, grown(box, 10));
  drawList(canvas, { ...layout, box }, list);
}

export function drawTitle(canvas: Canvas, list: ListState): void {
  const { ink, darkInk } = canvas.theme;
  const layout = titleList(list);
  setBackdrop(canvas, ["title", list.rows.length], (still) => {
    drawSky(still);
    drawHeaps(still);
    drawSign(still, { x: 400, y: 112 }, 2.2);
    text(still, canvas.say("game-tagline"), { x: 400, y: 204 }, {
      size: 19,
      fill: ink,
      edge: darkInk,
      align: "centre",
    });
    drawPanel(still, grown(layout.box, 12));
  });
  drawList(canvas, layout, list);
}
