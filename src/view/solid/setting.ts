/** What stands still while the camera does: the lawn, the wooden base and the glass walls. */
import { faded, mixed } from "../../scene/colour.ts";
import { boxFaces, CUBE, innerWalls, reversed } from "../../scene/cube.ts";
import { addFace, type Mesh, type Vector } from "../../scene/mesh.ts";
import { line } from "../../scene/quads.ts";
import { type Box } from "../../scene/scene.ts";
import type { Size } from "../../sim/well.ts";
import { drawSky } from "../sky.ts";
import type { Theme } from "../theme.ts";
import { layerColour } from "./bricks.ts";
import type { Pose } from "./camera.ts";
import { addSolids, type Lens } from "./lens.ts";
import type { Canvas } from "../canvas.ts";

const BASE = { margin: 0.3, height: 0.35 };
const TOP_FACE = 2;
const BOTTOM_FACE = 3;

function lawnMesh({ width, depth }: Size, radius: number, { lawn }: Theme): Mesh {
  const face = CUBE[TOP_FACE].map((corner) => {
    const u = corner.u * 2 - 1, v = corner.v * 2 - 1;
    return { ...corner, position: [u * radius, 0, v * radius] as Vector, u, v };
  });
  const floats: number[] = [];
  addFace(floats, face, [width / 2, -BASE.height, depth / 2], { colour: lawn, detail: radius });
  return new Float32Array(floats);
}

function baseMesh({ width, depth }: Size, { wood }: Theme): Mesh {
  const { margin, height } = BASE;
  const floats: number[] = [];
  boxFaces([width + 2 * margin, height - 0.02, depth + 2 * margin]).forEach((face, i) => {
    const onePlank = face.map((corner, j) => ({ ...corner, u: CUBE[i][j].u, v: CUBE[i][j].v }));
    addFace(floats, onePlank, [-margin, -height, -margin], { colour: wood.light, detail: 0 });
  });
  return new Float32Array(floats);
}

/** Walls face inward, so only the far ones are drawn and none can come between a brick and the camera. */
function wallsMesh({ width, depth, height }: Size, { well }: Theme): Mesh {
  const floor = reversed(boxFaces([width, 1, depth])[BOTTOM_FACE]), walls = innerWalls([width, 1, depth]);
  const floats: number[] = [];
  addFace(floats, floor, [0, 0, 0], { colour: well.bottom, detail: 0.34 });
  for (let y = 0; y < height; y++) {
    const colour = faded(mixed(well.bottom, layerColour(y), 0.13), 0.9);
    for (const face of walls) addFace(floats, face, [0, y, 0], { colour, detail: 0.24 });
  }
  return new Float32Array(floats);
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

/** The sky turns with the camera, and its horizon rises as the camera looks down. */
export function drawSkybox(canvas: Canvas, { yaw, pitch }: Pose): void {
  drawSky(canvas, 400 - pitch * 190 - pitch ** 4 * 45, -yaw);
}

export function drawLawn(canvas: Canvas, lens: Lens, size: Size): void {
  addSolids(canvas, lens, canvas.area, false, [{
    mesh: lawnMesh(size, size.width * 1.9 + 2, canvas.theme),
    material: "ground",
  }]);
}

/** No edge is drawn above `highest` on the sheet. */
export function drawGlass(canvas: Canvas, lens: Lens, size: Size, clip: Box, highest = -Infinity): void {
  addSolids(canvas, lens, clip, false, [
    { mesh: baseMesh(size, canvas.theme), material: "solid" },
    { mesh: wallsMesh(size, canvas.theme), material: "glass" },
  ]);
  drawEdges(canvas, lens, size, highest);
}
