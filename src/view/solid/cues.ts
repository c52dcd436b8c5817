/** What is painted in the air and on the walls to steer by: where a brick will land, and how near the top is. */
import { type Colour, faded, mixed, WHITE } from "../../scene/colour.ts";
import { boxFaces, CUBE, innerWalls, reversed } from "../../scene/cube.ts";
import { addFace, type Draw, type Finish, type Mesh, type Vector } from "../../scene/mesh.ts";
import type { Cell } from "../../sim/geometry.ts";
import { cellsOf, landed, type Piece } from "../../sim/piece.ts";
import type { Size } from "../../sim/well.ts";
import type { SeatShow } from "../show.ts";
import { cubeColour, cubesMesh, layerColour } from "./bricks.ts";

/** Each cell's square on each of the four walls. Like the walls, they show on the far sides only. */
function addProjections(floats: number[], size: Size, cells: readonly Cell[], finishOf: (y: number) => Finish): void {
  for (const face of CUBE) {
    const [dx, dy, dz] = face[0].faceNormal;
    if (dy !== 0) continue;
    const against = (at: number, toward: number, end: number): number => toward === 0 ? at : toward < 0 ? 0 : end - 1;
    const squares = cells.map(([x, y, z]): Vector => [against(x, dx, size.width), y, against(z, dz, size.depth)]);
    for (const square of new Map(squares.map((at) => [String(at), at])).values()) {
      addFace(floats, reversed(face), square, finishOf(square[1]));
    }
  }
}

/** A faint shaft in each column, from under the brick down to the top of its landing place. */
function shaftsMesh(falling: readonly Cell[], drop: number): Mesh {
  const floats: number[] = [];
  const columns = Map.groupBy(falling, ([x, , z]) => `${x},${z}`);
  for (const cells of columns.values()) {
    const [x, , z] = cells[0], heights = cells.map((cell) => cell[1]);
    const foot = Math.max(...heights) - drop + 1, length = Math.min(...heights) - foot;
    if (length <= 0) continue;
    for (const face of boxFaces([0.06, length, 0.06])) {
      addFace(floats, face, [x + 0.47, foot, z + 0.47], { colour: faded(WHITE, 0.3), detail: 0 });
    }
  }
  return new Float32Array(floats);
}

/** The top of the far walls turns red as the stack comes near it. */
export function dangerMesh({ width, depth, height }: Size, danger: number, alarm: Colour): Mesh {
  const floats: number[] = [], band = Math.ceil(height / 5);
  for (const wall of danger > 0 ? innerWalls([width, band, depth]) : []) {
    addFace(floats, wall, [0, height - band, 0], { colour: faded(alarm, 0.5 * danger), detail: 0 });
  }
  return new Float32Array(floats);
}

/** `behind` goes before the stack is drawn, and `over` after it. */
export function landingCues(show: SeatShow, piece: Piece): { behind: Draw[]; over: Draw[] } {
  const { rules, look, player: { well } } = show;
  const rest = landed(well, piece), falling = cellsOf(piece), resting = cellsOf(rest);
  const floats: number[] = [];
  addProjections(floats, well, falling, () => ({ colour: faded(WHITE, 0.13), detail: 0 }));
  if (look.landingOutline) {
    addProjections(floats, well, resting, (y) => ({ colour: faded(layerColour(y), 0.22), detail: 0.35 }));
  }
  const behind: Draw[] = [{ mesh: new Float32Array(floats), material: "xray" }];
  if (!look.landingOutline || rest.y === piece.y) return { behind, over: [] };

  const place = (opacity: number, lines: number): Mesh =>
    cubesMesh(resting, (i) => {
      const colour = mixed(cubeColour(rules, piece.paint[i], resting[i][1]), WHITE, rules.fruits ? 0.12 : 0.45);
      return { colour: faded(colour, opacity), detail: lines };
    });
  const over: Draw[] = [
    { mesh: place(0.1, 0.4), material: "xray" },
    { mesh: place(0.6, 1), material: "glass" },
    { mesh: shaftsMesh(falling, piece.y - rest.y), material: "glass" },
  ];
  return { behind, over };
}
