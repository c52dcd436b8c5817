/** Flat readouts of a 3D well: the map from above, the layer gauge and the side view. */
import { BLACK, faded, mixed, WHITE } from "../../scene/colour.ts";
import { disc, rect, sprite } from "../../scene/quads.ts";
import { type Box, centreOf, grown, wholePixels } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { cellsOf, landed } from "../../sim/piece.ts";
import { indexOf, layerSize, type Size } from "../../sim/well.ts";
import type { SeatShow } from "../show.ts";
import { FRUIT_SPRITES } from "../piece_colours.ts";
import { cubeColour, layerColour } from "./bricks.ts";
import { sideOf } from "./camera.ts";
import { stackOf } from "./stack.ts";
import type { Canvas } from "../canvas.ts";

const MOST_GAUGED = 16;

/** A column's place as seen from `side`: how far across, and how near. */
function seenFrom(side: number, { width, depth }: Size, x: number, z: number): [across: number, near: number] {
  const mirrorX = width - 1 - x, mirrorZ = depth - 1 - z;
  return side === 0 ? [x, z] : side === 1 ? [mirrorZ, x] : side === 2 ? [mirrorX, mirrorZ] : [z, mirrorX];
}

/** The top cube of each column, turned to match the arrow keys. Bare floor is dark, and a dot marks a covered gap. */
export function drawMap(canvas: Canvas, box: Box, show: SeatShow): void {
  const { darkInk, accent } = canvas.theme;
  const { rules, player: { well, piece }, camera } = show;
  const { heights, counts } = stackOf(rules, well);
  const size = wholePixels(canvas, Math.min(box.width, box.height) / well.width), centre = centreOf(box);
  const squareOf = (x: number, z: number): Box => {
    const [across, near] = seenFrom(sideOf(camera), well, x, z);
    const corner = { x: centre.x + (across - well.width / 2) * size, y: centre.y + (near - well.depth / 2) * size };
    return { ...corner, width: size - 1, height: size - 1 };
  };
  const radius = size * 0.16;
  heights.forEach((height, column) => {
    const x = column % well.width, z = Math.floor(column / well.width), square = squareOf(x, z);
    if (height === 0 || show.hidden) {
      return rect(canvas, square, { fill: mixed(canvas.theme.well.top, WHITE, 0.13), radius });
    }
    const letter = String.fromCharCode(well.cells[indexOf(well, x, height - 1, z)]);
    const fruit = rules.fruits && FRUIT_SPRITES[letter];
    rect(canvas, square, {
      fill: fruit ? mixed(layerColour(height - 1), BLACK, 0.3) : cubeColour(rules, letter, height - 1),
      radius,
    });
    if (fruit) sprite(canvas, fruit, centreOf(square), size * 0.8);
    if (counts[column] < height) disc(canvas, centreOf(square), size * 0.14, { fill: darkInk });
  });
  if (!piece || show.hidden) return;
  for (const [x, , z] of show.hint ? cellsOf(show.hint) : []) {
    rect(canvas, grown(squareOf(x, z), -size * 0.22), { fill: accent, radius });
  }
  for (const [x, , z] of new Map(cellsOf(piece).map((cell) => [`${cell[0]},${cell[2]}`, cell])).values()) {
    rect(canvas, squareOf(x, z), { fill: faded(WHITE, 0.25), radius });
    rect(canvas, squareOf(x, z), { fill: WHITE, radius, outline: Math.max(1.5, size * 0.09) });
  }
}

/** A bar for each layer in view, with how many cells it still needs. The pale part is what the brick would add. */
export function drawGauge(canvas: Canvas, box: Box, show: SeatShow): void {
  const { rules, player: { well, piece }, camera: { goal } } = show;
  if (show.hidden) return;
  const { filled } = stackOf(rules, well);
  const count = Math.min(MOST_GAUGED, goal.high - goal.low), spacing = box.height / count;
  const landing = piece ? cellsOf(landed(well, piece)) : [];
  for (let y = goal.low; y < goal.low + count; y++) {
    const bar = { ...box, y: box.y + box.height - (y - goal.low + 1) * spacing + 1, height: spacing - 2 };
    const thickness = bar.height * 0.3, above = { ...bar, height: bar.height - thickness };
    const upTo = (cells: number): Box => {
      return { x: bar.x, y: bar.y + above.height, width: bar.width * cells / layerSize(well), height: thickness };
    };
    rect(canvas, bar, { fill: faded(layerColour(y), 0.16), radius: 3 });
    const added = landing.filter((cell) => cell[1] === y).length;
    if (added > 0) rect(canvas, upTo(filled[y] + added), { fill: faded(WHITE, 0.75), radius: 3 });
    rect(canvas, upTo(filled[y]), { fill: layerColour(y), radius: 3 });
    const style = { size: Math.min(13, spacing * 0.65), fill: canvas.theme.ink, align: "centre" } as const;
    if (filled[y] > 0) text(canvas, String(layerSize(well) - filled[y]), centreOf(above), style);
  }
}

/** The whole of a tall well from the camera's side, with the brick on its way down and the layers in view marked. */
export function drawSideView(canvas: Canvas, box: Box, show: SeatShow): void {
  const { quietInk, accent } = canvas.theme;
  const { rules, player: { well, piece }, camera } = show;
  const across = box.width / well.width, up = box.height / well.height;
  const boxOf = (column: number, columns: number, y: number, layers: number): Box => {
    return {
      x: box.x + column * across,
      y: box.y + box.height - (y + layers) * up,
      width: columns * across,
      height: layers * up,
    };
  };
  rect(canvas, box, { fill: canvas.theme.well.top });
  rect(canvas, grown(box, 1), { fill: faded(quietInk, 0.5), outline: 1 });
  if (show.hidden) return;
  stackOf(rules, well).filled.forEach((cubes, y) => {
    const fullness = 0.4 + 0.6 * cubes / layerSize(well);
    if (cubes > 0) rect(canvas, boxOf(0, well.width, y, 1), { fill: faded(layerColour(y), fullness) });
  });
  const { low, high } = camera.goal;
  rect(canvas, grown(boxOf(0, well.width, low, high - low), 3), { fill: accent, outline: 1.5, radius: 3 });
  for (const [x, y, z] of piece ? cellsOf(piece) : []) {
    rect(canvas, boxOf(seenFrom(sideOf(camera), well, x, z)[0], 1, y, 1), { fill: WHITE });
  }
}
