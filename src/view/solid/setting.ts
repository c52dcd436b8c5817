/** What stands still while the camera does: the lawn, the wooden base with its arrows, and the glass walls. */
import { BLACK, faded, mixed, WHITE } from "../../scene/colour.ts";
import { boxFaces, CUBE, innerWalls, reversed } from "../../scene/cube.ts";
import { type Mesh, meshFrom, type PlacedFace, type Vector } from "../../scene/mesh.ts";
import { line } from "../../scene/quads.ts";
import type { Box } from "../../scene/scene.ts";
import type { Size } from "../../sim/well.ts";
import type { Canvas } from "../canvas.ts";
import { progress } from "../motion.ts";
import { drawSky } from "../sky.ts";
import type { Theme } from "../theme.ts";
import { layerColour } from "./bricks.ts";
import { overhead, type Pose } from "./camera.ts";
import { addSolids, type Lens } from "./lens.ts";

const BASE_HEIGHT = 0.35;
const TOP_FACE = 2;
const BOTTOM_FACE = 3;
/** The share of the lawn's width that the base takes. */
const BASE_SHARE = 0.52;

/** Round the floor, in cells. It has room for an arrow. */
export function baseMargin({ width }: Size): number {
  return 0.1 * width + 0.05;
}

function lawnMesh(size: Size, { lawn }: Theme, opacity: number): Mesh {
  const radius = (size.width / 2 + baseMargin(size)) / BASE_SHARE;
  const face = CUBE[TOP_FACE].map((corner) => {
    const u = corner.u * 2 - 1, v = corner.v * 2 - 1;
    return { ...corner, position: [u * radius, 0, v * radius] as Vector, u, v };
  });
  const middle: Vector = [size.width / 2, -BASE_HEIGHT, size.depth / 2];
  return meshFrom([[face, middle, { colour: faded(lawn, opacity), detail: BASE_SHARE }]]);
}

function baseMesh(size: Size, { frame }: Theme): Mesh {
  const margin = baseMargin(size), finish = { colour: frame.light, detail: 0 };
  const faces = boxFaces([size.width + 2 * margin, BASE_HEIGHT - 0.02, size.depth + 2 * margin]);
  return meshFrom(faces.map((face) => [face, [-margin, -BASE_HEIGHT, -margin], finish]));
}

/** Walls face inward, so only the far ones are drawn and none can come between a brick and the camera. */
function wallsMesh({ width, depth, height }: Size, { well }: Theme): Mesh {
  const floor = reversed(boxFaces([width, 1, depth])[BOTTOM_FACE]), walls = innerWalls([width, 1, depth]);
  const faces: PlacedFace[] = [[floor, [0, 0, 0], { colour: mixed(well.bottom, WHITE, 0.06), detail: 0.34 }]];
  for (let y = 0; y < height; y++) {
    const glass = mixed(well.bottom, layerColour(y), 0.15);
    for (const face of walls) {
      // Each pane is lit from its left, and all grow darker toward the floor.
      const colours = face.map(({ u, position }) => {
        const lit = mixed(glass, WHITE, u === 0 ? 0.07 : 0);
        return faded(mixed(lit, BLACK, 0.45 * progress(y + position[1], 2.5, 0)), 0.92);
      });
      faces.push([face, [0, y, 0], { colour: glass, detail: 0.24 }, colours]);
    }
  }
  return meshFrom(faces);
}

/** The rim and the corners, which are all that shows of the near walls. Bricks are drawn over them. */
function drawEdges(canvas: Canvas, lens: Lens, { width, depth, height }: Size, highest: number): void {
  const corners = [[0, 0], [width, 0], [width, depth], [0, depth]];
  const edge = (from: Vector, to: Vector): void => {
    if (lens.sees(from) && lens.sees(to)) {
      line(canvas, lens.project(from), lens.project(to), 1.6, { fill: canvas.theme.well.glassEdge });
    }
  };
  corners.forEach(([x, z], i) => {
    const [nextX, nextZ] = corners[(i + 1) % 4];
    // The top of a tall well can be behind the camera.
    let top = height;
    while (top > 0 && !(lens.sees([x, top, z]) && lens.project([x, top, z]).y >= highest)) top--;
    edge([x, 0, z], [x, top, z]);
    for (const y of top === height || highest === -Infinity ? [0, height] : [0]) edge([x, y, z], [nextX, y, nextZ]);
  });
}

/** The well turns before it as on a turntable, so no move of the camera has it painted again. */
export function drawHighSky(canvas: Canvas): void {
  drawSky(canvas, 360);
}

/** From above it would only lie under the panels. */
export function drawLawn(canvas: Canvas, lens: Lens, size: Size, pose: Pose, clip: Box): void {
  const opacity = 1 - overhead(pose);
  if (opacity === 0) return;
  addSolids(canvas, lens, clip, false, [{ mesh: lawnMesh(size, canvas.theme, opacity), material: "ground" }]);
}

/** No edge is drawn above `highest` on the sheet. */
export function drawGlass(canvas: Canvas, lens: Lens, size: Size, clip: Box, highest = -Infinity): void {
  addSolids(canvas, lens, clip, false, [
    { mesh: baseMesh(size, canvas.theme), material: "wood" },
    { mesh: wallsMesh(size, canvas.theme), material: "glass" },
  ]);
  drawEdges(canvas, lens, size, highest);
}
