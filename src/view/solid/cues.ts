/** What is painted in the air and on the walls to steer by: where a brick will land, and how near the top is. */
import { type Colour, faded, mixed, WHITE } from "../../scene/colour.ts";
import { boxFaces, CUBE, innerWalls, reversed } from "../../scene/cube.ts";
import { type Draw, type Finish, type Mesh, meshFrom, type PlacedFace, type Vector } from "../../scene/mesh.ts";
import type { Cell } from "../../sim/geometry.ts";
import { addToStack } from "../../sim/lock.ts";
import { cellsOf, landed, type Piece } from "../../sim/piece.ts";
import { cellOf, type Size } from "../../sim/well.ts";
import type { Canvas } from "../canvas.ts";
import { drawRunLine } from "../run_line.ts";
import type { SeatShow } from "../show.ts";
import { cubeColour, cubeFinish, cubesMesh, kernelsMesh, layerColour } from "./bricks.ts";
import { framedBy } from "./camera.ts";
import { type Lens, middleOn } from "./lens.ts";

const SQUEEZED_LAYERS = 4;

/** Each cell's square on each of the four walls. Like the walls, they show on the far sides only. */
function addProjections(
  faces: PlacedFace[],
  size: Size,
  cells: readonly Cell[],
  finishOf: (y: number) => Finish,
): void {
  for (const face of CUBE) {
    const [dx, dy, dz] = face[0].faceNormal;
    if (dy !== 0) continue;
    const against = (at: number, toward: number, end: number): number => toward === 0 ? at : toward < 0 ? 0 : end - 1;
    const squares = cells.map(([x, y, z]): Vector => [against(x, dx, size.width), y, against(z, dz, size.depth)]);
    for (const square of new Map(squares.map((at) => [String(at), at])).values()) {
      faces.push([reversed(face), square, finishOf(square[1])]);
    }
  }
}

/** A faint shaft in each column, from under the brick down to the top of its landing place. */
function shaftsMesh(falling: readonly Cell[], drop: number): Mesh {
  const faces: PlacedFace[] = [];
  const columns = Map.groupBy(falling, ([x, , z]) => `${x},${z}`);
  for (const cells of columns.values()) {
    const [x, , z] = cells[0], heights = cells.map((cell) => cell[1]);
    const foot = Math.max(...heights) - drop + 1, length = Math.min(...heights) - foot;
    if (length <= 0) continue;
    for (const face of boxFaces([0.06, length, 0.06])) {
      faces.push([face, [x + 0.47, foot, z + 0.47], { colour: faded(WHITE, 0.3), detail: 0 }]);
    }
  }
  return meshFrom(faces);
}

/** The top of the far walls turns red as the stack comes near it. */
export function dangerMesh({ width, depth, height }: Size, danger: number, alarm: Colour): Mesh {
  const band = Math.min(4, Math.ceil(height / 5)), finish = { colour: faded(alarm, 0.5 * danger), detail: 0 };
  const walls = danger > 0 ? innerWalls([width, band, depth]) : [];
  return meshFrom(walls.map((wall) => [wall, [0, height - band, 0], finish]));
}

/**
 * Where the brick is drawn. A tall well's empty air above the view is squeezed into the view's top layers, so the brick
 * is always seen to fall. It cannot seem to pass through the stack, as its own columns are clear down to its landing.
 */
export function brickInView({ player: { well }, camera }: SeatShow, piece: Piece): Piece {
  const reach = piece.form.max[1] + 1, top = well.height - reach, ceiling = framedBy(camera.now, well).high - reach;
  if (ceiling >= top) return piece;
  const knee = Math.max(landed(well, piece).y, ceiling - SQUEEZED_LAYERS);
  if (piece.y <= knee) return piece;
  const y = knee + (piece.y - knee) * Math.max(0, ceiling - knee) / (top - knee);
  // In sixty-fourths, which add up exactly, so that neighbouring cubes still meet.
  return { ...piece, y: Math.round(y * 64) / 64 };
}

/** A line through each run of fruit that the brick would complete where it lands. */
export function drawRunsToCome(canvas: Canvas, lens: Lens, { rules, player }: SeatShow, piece: Piece): void {
  if (!rules.fruits) return;
  const well = { ...player.well, cells: player.well.cells.slice() };
  addToStack(rules, well, landed(player.well, piece));
  for (const run of rules.mark(well).runs) {
    const [from, to] = [run[0], run.at(-1)!].map((index) => middleOn(lens, cellOf(well, index)));
    drawRunLine(canvas, from, to, lens.cell * 0.9, 1, 1);
  }
}

/** `among` is drawn with the stack, and `over` after the brick. `brick` is where `piece` is drawn. */
export function landingCues(show: SeatShow, piece: Piece, brick: Piece): Record<"among" | "over", Draw[]> {
  const { rules, look, player: { well } } = show;
  const rest = landed(well, piece), falling = cellsOf(brick), resting = cellsOf(rest);
  const faces: PlacedFace[] = [];
  addProjections(faces, well, falling, () => ({ colour: faded(WHITE, 0.13), detail: 0 }));
  if (look.landingOutline) {
    addProjections(faces, well, resting, (y) => ({ colour: faded(layerColour(y), 0.22), detail: 0.35 }));
  }
  const onWalls: Draw = { mesh: meshFrom(faces), material: "glass" };
  if (!look.landingOutline || rest.y === piece.y) return { among: [onWalls], over: [] };

  const place = (opacity: number, lines: number): Mesh =>
    cubesMesh(resting, (i) => {
      const colour = mixed(cubeColour(rules, piece.paint[i], resting[i][1]), WHITE, 0.45);
      // A tint would change the fruit behind it.
      return { colour: faded(colour, rules.fruits ? 0 : opacity), detail: lines };
    });
  const over: Draw[] = [
    { mesh: place(0.1, 0.4), material: "xray" },
    { mesh: place(0.6, 1), material: "glass" },
    { mesh: shaftsMesh(falling, brick.y - rest.y), material: "glass" },
  ];
  const fruit = kernelsMesh(rules.fruits ? resting : [], (i) => cubeFinish(rules, piece.paint[i]), 0.62);
  return { among: [{ mesh: fruit, material: "decorated" }, onWalls], over };
}
