/** The editor's brushes, pieces and steppers. */
import { faded, WHITE } from "../../scene/colour.ts";
import { line, rect } from "../../scene/quads.ts";
import { type Box, boxAround, centreOf, grown } from "../../scene/scene.ts";
import { text, wrap } from "../../scene/text.ts";
import { boundsOf } from "../../sim/geometry.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Ordered } from "../../sim/start.ts";
import type { Canvas } from "../canvas.ts";
import { drawTile, type TileStyle } from "../flat/tiles.ts";
import { cutAcross, equalShares } from "../ui/boxes.ts";
import { drawLabel, shortened } from "../ui/label.ts";

/** How far a cube that is one nearer is drawn to the left and down, in cells. */
const SLANT = 0.45;
const CAPTION = 18;
const NOTE = { size: 14, line: 19 };

export function drawTray(canvas: Canvas, box: Box, isChosen = false): void {
  const { accent } = canvas.theme;
  rect(canvas, box, { fill: isChosen ? faded(accent, 0.3) : faded(WHITE, 0.09), radius: 9 });
  if (isChosen) rect(canvas, box, { fill: accent, radius: 9, outline: 3 });
}

/** The square in the middle of a tray. */
export function swatchIn(box: Box): Box {
  return boxAround(centreOf(box), Math.min(box.width, box.height) - 12);
}

export function drawEraser(canvas: Canvas, box: Box): void {
  const { x, y } = centreOf(box), style = { fill: canvas.theme.quietInk };
  for (const dx of [-7, 7]) line(canvas, { x: x + dx, y: y - 7 }, { x: x - dx, y: y + 7 }, 3, style);
}

/** A brick is drawn on the slant, from the back to the front. */
export function drawShape(canvas: Canvas, box: Box, rules: Rules, { shape, paint }: Ordered, style: TileStyle): void {
  const { forms: [{ cells }], letter } = rules.shapes[shape], isFlat = rules.size.depth === 1;
  const places = cells.map(([x, y, z]) => [x - SLANT * z, y - SLANT * z, z] as const), { min, max } = boundsOf(places);
  const wide = Math.max(4.4, max[0] - min[0] + 1.2), high = Math.max(2.2, max[1] - min[1] + 1.2);
  const cell = Math.min(box.width / wide, box.height / high), { x, y } = centreOf(box);
  for (const [i, [across, up]] of [...places.entries()].sort(([, a], [, b]) => a[2] - b[2])) {
    const centre = { x: x + (across - (min[0] + max[0]) / 2) * cell, y: y - (up - (min[1] + max[1]) / 2) * cell };
    const tile = boxAround(centre, cell);
    if (!isFlat) rect(canvas, grown(tile, 1), { fill: canvas.theme.darkInk, radius: cell / 4 });
    drawTile(canvas, paint?.[i] ?? (isFlat && !rules.fruits ? letter : "O"), tile, style);
  }
}

function drawCaption(canvas: Canvas, box: Box, words: string): Box {
  const style = { size: 12, fill: canvas.theme.quietInk, align: "centre", fit: box.width - 4 } as const;
  text(canvas, words, { x: centreOf(box).x, y: box.y + 12 }, style);
  return { ...box, y: box.y + CAPTION, height: box.height - CAPTION - 2 };
}

export function drawSlot(
  canvas: Canvas,
  box: Box,
  caption: string,
  rules: Rules,
  piece: Ordered | undefined,
  style: TileStyle,
): void {
  const room = drawCaption(canvas, box, caption);
  if (piece) drawShape(canvas, room, rules, piece, style);
}

/** The hold and as much of the queue as there is room for. */
export function drawPiecesStrip(
  canvas: Canvas,
  box: Box,
  rules: Rules,
  { queue, hold }: { readonly queue: readonly Ordered[]; readonly hold?: Ordered },
  style: TileStyle,
): void {
  const { say, theme } = canvas,
    slots = cutAcross(grown(box, -2), equalShares(Math.floor(box.width / (box.width > 200 ? 56 : 44))), 0);
  drawTray(canvas, box);
  if (hold) drawSlot(canvas, slots.shift()!, say("editor-hold"), rules, hold, style);
  const rest = { ...slots[0], width: slots.length * slots[0].width };
  const room = drawCaption(canvas, rest, say("editor-queue", { count: queue.length }));
  queue.slice(0, slots.length).forEach((piece, i) =>
    drawShape(canvas, { ...room, x: slots[i].x, width: slots[i].width }, rules, piece, style)
  );
  if (queue.length > 0) return;
  drawLabel(canvas, say("editor-queue.empty"), centreOf(room), {
    size: 15,
    fill: theme.ink,
    align: "centre",
    fit: room.width,
  });
}

export function drawStepperWords(canvas: Canvas, box: Box, words: string): void {
  drawLabel(canvas, words, centreOf(box), { size: 16, fill: canvas.theme.ink, align: "centre", fit: box.width - 8 });
}

/** As many lines as fit. */
export function drawNote(canvas: Canvas, box: Box, words: string): void {
  const { size, line } = NOTE, count = Math.floor(box.height / line), width = box.width - 8;
  wrap(words, size, width, count).slice(0, count).forEach((one, i) => {
    const at = { x: box.x + 4, y: box.y + (i + 0.5) * line };
    text(canvas, shortened(one, size, width), at, { size, fill: canvas.theme.quietInk });
  });
}
