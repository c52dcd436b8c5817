/** Flat readouts of a 3D well: the map from above, the layer gauge and the side view. */
import { BLACK, type Colour, faded, mixed, WHITE } from "../../scene/colour.ts";
import { disc, rect, sprite } from "../../scene/quads.ts";
import { type Box, centreOf, grown, wholePixels } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { cellsOf, landed } from "../../sim/piece.ts";
import { EMPTY, indexOf, layerSize, type Size, stackHeight } from "../../sim/well.ts";
import type { SeatShow } from "../show.ts";
import { FRUIT_SPRITES } from "../piece_colours.ts";
import { drawPattern } from "../flat/patterns.ts";
import { cubeColour, layerColour, layerMark } from "./bricks.ts";
import { framedBy, sideOf } from "./camera.ts";
import { stackOf } from "./stack.ts";
import type { Canvas } from "../canvas.ts";

const MOST_GAUGED = 14;
/** Of the side view. Any more would be thinner than the eye can tell apart. */
const MOST_BANDS = 25;

/** A column's place as seen from `side`: how far across, and how near. */
function seenFrom(side: number, { width, depth }: Size, x: number, z: number): [across: number, near: number] {
  const mirrorX = width - 1 - x, mirrorZ = depth - 1 - z;
  return side === 0 ? [x, z] : side === 1 ? [mirrorZ, x] : side === 2 ? [mirrorX, mirrorZ] : [z, mirrorX];
}

/**
 * The top cube of each column, turned to match the arrow keys. Bare floor is dark, a dot marks a covered gap,
 * and a golden frame the hint. While the player looks inside a layer, it shows that layer.
 */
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
  const highest = Math.max(...heights);
  heights.forEach((height, column) => {
    const x = column % well.width, z = Math.floor(column / well.width), square = squareOf(x, z);
    const y = camera.inside ?? height - 1, code = y < 0 || show.hidden ? EMPTY : well.cells[indexOf(well, x, y, z)];
    if (code === EMPTY) return rect(canvas, square, { fill: mixed(canvas.theme.well.top, WHITE, 0.13), radius });
    const letter = String.fromCharCode(code), colour = cubeColour(rules, letter, y);
    // Fruit keeps its own colour, so it is darker for being lower.
    const fruit = rules.fruits && FRUIT_SPRITES[letter], depth = Math.min(3, (camera.inside ?? highest - 1) - y);
    rect(canvas, square, { fill: fruit ? mixed(colour, BLACK, 0.25 + 0.17 * depth) : colour, radius });
    if (fruit) sprite(canvas, fruit, centreOf(square), size * (0.84 - 0.07 * depth));
    else if (show.look.patterns && letter !== "#") drawPattern(canvas, layerMark(y), square, 0.55);
    if (camera.inside === undefined && counts[column] < height) {
      const corner = { x: square.x + size * 0.76, y: square.y + size * 0.76 };
      disc(canvas, fruit || show.look.patterns ? corner : centreOf(square), size * 0.14, { fill: darkInk });
    }
  });
  if (!piece || show.hidden) return;
  for (const [x, , z] of show.hint ? cellsOf(show.hint) : []) {
    rect(canvas, squareOf(x, z), { fill: darkInk, radius, outline: size * 0.3 });
    rect(canvas, squareOf(x, z), { fill: accent, radius, outline: size * 0.22 });
  }
  for (const [x, , z] of new Map(cellsOf(piece).map((cell) => [`${cell[0]},${cell[2]}`, cell])).values()) {
    rect(canvas, squareOf(x, z), { fill: faded(WHITE, 0.25), radius });
    rect(canvas, squareOf(x, z), { fill: WHITE, radius, outline: Math.max(1.5, size * 0.09) });
  }
}

/** A bar for each layer in view, with how many cells it still needs. The pale part is what the brick would add. */
export function drawGauge(canvas: Canvas, box: Box, show: SeatShow): void {
  const { rules, player: { well, piece }, camera: { goal, inside } } = show;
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
    if (y === inside) rect(canvas, grown(bar, 1), { fill: canvas.theme.accent, outline: 2, radius: 4 });
    const style = { size: Math.min(13, spacing * 0.75), fill: canvas.theme.ink, align: "centre" } as const;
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
  const filled = stackOf(rules, well).filled.slice(0, stackHeight(well)), band = Math.ceil(well.height / MOST_BANDS);
  const shade = (y: number): Colour => faded(layerColour(y), 0.4 + 0.6 * filled[y] / layerSize(well));
  for (let y = 0; y < filled.length; y += band) {
    const layers = Math.min(band, filled.length - y);
    rect(canvas, boxOf(0, well.width, y, layers), { fill: shade(y + layers - 1), bottom: shade(y) });
  }
  const { low, high } = framedBy(camera.now, well);
  rect(canvas, grown(boxOf(0, well.width, low, high - low), 3), { fill: accent, outline: 1.5, radius: 3 });
  for (const [x, y, z] of piece ? cellsOf(piece) : []) {
    rect(canvas, boxOf(seenFrom(sideOf(camera), well, x, z)[0], 1, y, 1), { fill: WHITE });
  }
}
