import { BLACK, faded } from "../../scene/colour.ts";
import { rect, sprite } from "../../scene/quads.ts";
import { type Box, boxAround, centreOf, grown, type Point } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { text } from "../../scene/text.ts";
import { drawTile } from "../flat/tiles.ts";
import { drawSky } from "../sky.ts";
import { cutAcross, cutDown, REST, roomOn } from "../ui/boxes.ts";
import { drawList, fingerGrid, fingerList, type ListLayout, type ListState } from "../ui/list.ts";
import { drawPanel } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";
import { type Canvas, inset, moved, setBackdrop } from "../canvas.ts";

const ROW_HEIGHT = 44;
const MOST_HEIGHT = 308;
const CELL = 42;

/** Windfalls heaped on each side of the menu, with a piece on its way down to each heap. */
const HEAPS = [
  { x: 28, rows: [".gab.", "..p..", ".....", ".....", "o....", "bg..p", "apobg"] },
  { x: 562, rows: ["..o..", "..b..", ".pa..", ".....", "....g", "b..ao", "gopba"] },
];

interface TitleLayout {
  readonly sign: Point;
  readonly signSize: number;
  readonly taglineY: number;
  /** The strip that the heaps stand in, where that is not as at a desk. */
  readonly heaps?: Box;
  readonly list: ListLayout;
}

export function titleLayout(sheet: Sheet, { rows }: ListState): TitleLayout {
  if (sheet.shape === "desk") {
    const rowHeight = Math.min(ROW_HEIGHT, Math.floor(MOST_HEIGHT / rows.length));
    const box = boxAround({ x: 400, y: 392 }, 236, rows.length * rowHeight);
    return {
      sign: { x: 400, y: 112 },
      signSize: 2.2,
      taglineY: 204,
      list: { box, rowHeight, align: "centre" },
    };
  }
  const [left, right] = cutAcross(roomOn(sheet), [REST, REST]), upright = sheet.shape === "upright";
  const [head, middle, heaps] = cutDown(upright ? roomOn(sheet) : left, [
    sheet.height * (upright ? 0.22 : 0.45),
    REST,
    130,
  ]);
  const room = grown(upright ? middle : right, -12), { columns, height } = fingerGrid(rows.length, room.height);
  const box = boxAround(centreOf(room), Math.min(room.width, 250 * columns), height), { x, y } = centreOf(head);
  return { sign: { x, y: y - 8 }, signSize: 1.35, taglineY: y + 52, heaps, list: fingerList(box, columns, "centre") };
}

/** The canvas on which the desk's heaps stand in `box`. */
function heapsIn(canvas: Canvas, box: Box): Canvas {
  const scale = Math.min(0.5, box.width / 800);
  return moved(canvas, { x: centreOf(box).x - 400 * scale, y: box.y + box.height - 556 * scale }, scale);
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
  const layout = titleLayout(canvas.sheet, list).list, box = { ...layout.box, x: 20, y: 190, width: 146 };
  inset(canvas, { x: 176, y: 66, width: 624, height: 468 }, drawGame);
  drawPanel(canvas, grown(box, 10));
  drawList(canvas, { ...layout, box }, list);
}

export function drawTitle(canvas: Canvas, list: ListState): void {
  const { ink, darkInk } = canvas.theme;
  const { sign, signSize, taglineY, heaps, list: layout } = titleLayout(canvas.sheet, list);
  setBackdrop(canvas, ["title", list.rows.length], (still) => {
    drawSky(still);
    drawHeaps(heaps ? heapsIn(still, heaps) : still);
    drawSign(still, sign, signSize);
    text(still, canvas.say("game-tagline"), { x: sign.x, y: taglineY }, {
      size: 19,
      fill: ink,
      edge: darkInk,
      align: "centre",
    });
    drawPanel(still, grown(layout.box, 12));
  });
  drawList(canvas, layout, list);
}
