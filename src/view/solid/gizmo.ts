/** Bricks shown outside the well: the next one, and the present one inside rings that say which key turns it how. */
import { vec3 } from "wgpu-matrix";
import { BLACK, mixed } from "../../scene/colour.ts";
import { toVector } from "../../scene/cube.ts";
import type { Mesh, Vector } from "../../scene/mesh.ts";
import { line } from "../../scene/quads.ts";
import { type Box, type Point } from "../../scene/scene.ts";
import type { Dealt } from "../../sim/piece.ts";
import type { Form, Shape } from "../../sim/shape.ts";
import { previewsOf, type SeatShow } from "../show.ts";
import { AXIS_COLOURS } from "../piece_colours.ts";
import { drawKeys, keysWidth } from "../ui/keycaps.ts";
import { brickMaterial, cubeFinish, cubesMesh, pieceMesh, pivotOf, unfinishedTurn } from "./bricks.ts";
import { type Camera, sideOf } from "./camera.ts";
import { addSolids, lensOn, viewMatrix } from "./lens.ts";
import type { Canvas } from "../canvas.ts";

const RING_RADIUS = 2.7;
const GIZMO_DISTANCE = 11.5;
const NEXT_DISTANCE_A_CUBE = 2.3;
const SEGMENTS = 36;

/** Each ring's plane as seen from the camera, in the order that its first key turns it, and where its arrow is. */
const RINGS = [
  { from: [0, 1, 0], toward: [0, 0, 1], arrowAt: 2.15 },
  { from: [0, 0, 1], toward: [1, 0, 0], arrowAt: 1.5 },
  { from: [1, 0, 0], toward: [0, 1, 0], arrowAt: 2.45 },
];

const NEXT_ANGLES = { yaw: 0.42, pitch: 0.42 };
const NEXT_MESHES = new WeakMap<Dealt, Mesh>();
const CLEAREST = new WeakMap<Shape, Form>();

/** How far its cubes are behind one another in the Next panel. Of equals, one that lies down fits the panel better. */
function clutterOf({ cells, min, max }: Form): number {
  const view = viewMatrix(NEXT_ANGLES, [0, 0, 0], 1), seen = cells.map((cell) => vec3.transformMat4([...cell], view));
  const overlaps = seen.flatMap((a) => seen.map((b) => Math.max(0, 1 - Math.hypot(a[0] - b[0], a[1] - b[1])) ** 2));
  return overlaps.reduce((sum, overlap) => sum + overlap, -cells.length) + 0.05 * (max[1] - min[1]);
}

export function clearestForm(shape: Shape): Form {
  if (!CLEAREST.has(shape)) CLEAREST.set(shape, shape.forms.toSorted((a, b) => clutterOf(a) - clutterOf(b))[0]);
  return CLEAREST.get(shape)!;
}

/** All that the pictures of the next and the present brick depend on, but for the camera. */
export function bricksKey(show: SeatShow): unknown {
  const { rules, look, hidden, player: { piece } } = show;
  const present = piece && [piece.shape, piece.paint, piece.orientation, unfinishedTurn(show, piece)];
  return [previewsOf(show)[0], present, hidden, rules.fruits, look];
}

export function drawNextBrick(canvas: Canvas, box: Box, show: SeatShow): void {
  const [next] = previewsOf(show);
  if (!next) return;
  const { cells, min, max } = clearestForm(show.rules.shapes[next.shape]);
  const middle = toVector(min.map((least, axis) => (least + max[axis] + 1) / 2));
  const [width, height, depth] = min.map((least, axis) => max[axis] - least + 1);
  const span = Math.max(2.4, height + 0.5 * depth, (width + 0.4 * depth) * box.height / box.width);
  const lens = lensOn(canvas, box, NEXT_ANGLES, middle, NEXT_DISTANCE_A_CUBE * span);
  const mesh = NEXT_MESHES.get(next) ?? cubesMesh(cells, (i) => cubeFinish(show.rules, next.paint[i]));
  NEXT_MESHES.set(next, mesh);
  addSolids(canvas, lens, box, show.look.smoothLighting, [{ mesh, material: brickMaterial(show) }]);
}

function drawArrowHead(canvas: Canvas, before: Point, tip: Point, axis: number): void {
  const heading = Math.atan2(tip.y - before.y, tip.x - before.x);
  for (const barb of [heading + 2.55, heading - 2.55]) {
    line(canvas, tip, { x: tip.x + 10 * Math.cos(barb), y: tip.y + 10 * Math.sin(barb) }, 3.5, {
      fill: AXIS_COLOURS[axis],
    });
  }
}

/** `angle` runs the way that the ring's first key turns it. */
function pointOnRing(camera: Camera, axis: number, angle: number): Vector {
  const { from, toward } = RINGS[axis];
  const seen = vec3.addScaled(vec3.scale(from, Math.cos(angle)), toward, Math.sin(angle));
  return toVector(vec3.scale(vec3.rotateY(seen, [0, 0, 0], sideOf(camera) * Math.PI / 2), RING_RADIUS));
}

/** The rings depend on the camera alone, so they can go in the backdrop. Their far halves are dimmed. */
export function drawTurnRings(canvas: Canvas, box: Box, { camera, help }: SeatShow): void {
  const lens = lensOn(canvas, box, camera.now, [0, 0, 0], GIZMO_DISTANCE);
  const place = (axis: number, angle: number): Point => lens.project(pointOnRing(camera, axis, angle));
  for (const near of [false, true]) {
    RINGS.forEach((_, axis) => {
      const fill = near ? AXIS_COLOURS[axis] : mixed(AXIS_COLOURS[axis], BLACK, 0.55);
      for (let i = 0; i < SEGMENTS; i++) {
        const from = i * 2 * Math.PI / SEGMENTS, to = (i + 1) * 2 * Math.PI / SEGMENTS;
        const isNear = vec3.distance([...pointOnRing(camera, axis, from)], [...lens.eye]) < GIZMO_DISTANCE + 0.4;
        if (isNear === near) line(canvas, place(axis, from), place(axis, to), near ? 2.2 : 1.6, { fill });
      }
    });
  }
  RINGS.forEach(({ arrowAt }, axis) => {
    drawArrowHead(canvas, place(axis, arrowAt - 0.25), place(axis, arrowAt), axis);
    const keys = help.find((line) => line.axis === axis)?.keys.slice(0, 1) ?? [], label = place(axis, arrowAt + 0.42);
    drawKeys(canvas, keys, { x: label.x - keysWidth(keys) / 2, y: label.y }, AXIS_COLOURS[axis]);
  });
}

/** The brick as it is now, turning about the middle of the rings, and small enough to leave their keys clear. */
export function drawPresentBrick(canvas: Canvas, box: Box, show: SeatShow): void {
  const { piece } = show.player;
  if (!piece || show.hidden) return;
  const lens = lensOn(canvas, box, show.camera.now, pivotOf(show.rules, piece), GIZMO_DISTANCE * 1.2);
  addSolids(canvas, lens, box, show.look.smoothLighting, [{
    mesh: pieceMesh(show, piece),
    material: brickMaterial(show),
  }]);
}
