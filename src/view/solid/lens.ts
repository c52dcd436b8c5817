/** From a camera's pose to matrices, and from points in the world to points on the sheet. */
import { mat4, vec3 } from "wgpu-matrix";
import { toVector } from "../../scene/cube.ts";
import type { Draw, Vector } from "../../scene/mesh.ts";
import { snappedPixels } from "../../scene/quads.ts";
import { type Box, centreOf, type Point, type Scene, toPixels, toSheet } from "../../scene/scene.ts";
import type { Cell } from "../../sim/geometry.ts";
import type { Size } from "../../sim/well.ts";
import { framedBy, overhead, type Pose } from "./camera.ts";

export interface Lens {
  readonly toClip: Float32Array;
  readonly eye: Vector;
  readonly light: Vector;
  /** How long a cell at the target is on the sheet. */
  readonly cell: number;
  /** Whether the point is well in front of the camera. */
  sees(point: Vector): boolean;
  project(point: Vector): Point;
}

type Angles = Pick<Pose, "yaw" | "pitch">;

/** The tangent of half the angle that a view's height takes in. */
const SPREAD = 0.3;
/** As seen by the camera, so that every side of the well is lit alike. */
const LIGHT = vec3.normalize([-0.3, 0.8, 0.5]);

export function eyeOf({ yaw, pitch }: Angles, target: Vector, distance: number): Vector {
  const away = [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
  return toVector(vec3.addScaled([...target], away, distance));
}

/** From the world to the camera's own frame. */
export function viewMatrix(angles: Angles, target: Vector, distance: number): Float32Array {
  // The true up of the view, not the world's, which is no use when looking straight down.
  const up = eyeOf({ yaw: angles.yaw, pitch: angles.pitch + Math.PI / 2 }, [0, 0, 0], 1);
  return mat4.lookAt([...eyeOf(angles, target, distance)], [...target], [...up]);
}

/** Looks at `target`, which appears in the middle of `box`. */
export function lensOn(scene: Scene, box: Box, angles: Angles, target: Vector, distance: number): Lens {
  const centre = toPixels(scene, centreOf(box)), height = box.height * scene.scale;
  const ontoBox = mat4.scale(
    mat4.translation([2 * centre.x / scene.width - 1, 1 - 2 * centre.y / scene.height, 0]),
    [height / scene.width, height / scene.height, 1],
  );
  const perspective = mat4.perspective(2 * Math.atan(SPREAD), 1, distance / 50, distance + 400);
  const view = viewMatrix(angles, target, distance);
  const toClip = mat4.multiply(mat4.multiply(ontoBox, perspective), view);
  return {
    toClip,
    eye: eyeOf(angles, target, distance),
    light: toVector(vec3.rotateY(LIGHT, [0, 0, 0], angles.yaw)),
    cell: box.height / (2 * SPREAD * distance),
    sees: (point) => vec3.transformMat4([...point], view)[2] < -distance / 4,
    project(point): Point {
      const [x, y] = vec3.transformMat4([...point], toClip);
      return toSheet(scene, { x: (x + 1) / 2 * scene.width, y: (1 - y) / 2 * scene.height });
    },
  };
}

/** How far off an upright cylinder just fits the box. A cylinder, so that orbiting never changes the distance. */
function fittingDistance(box: Box, pitch: number, radius: number, halfHeight: number): number {
  let distance = 0;
  for (let i = 0; i < 16; i++) {
    const x = radius * Math.sin(i * Math.PI / 8), z = radius * Math.cos(i * Math.PI / 8);
    for (const y of [-halfHeight, halfHeight]) {
      const nearer = y * Math.sin(pitch) + z * Math.cos(pitch), up = y * Math.cos(pitch) - z * Math.sin(pitch);
      distance = Math.max(distance, nearer + Math.max(Math.abs(up), Math.abs(x) * box.height / box.width) / SPREAD);
    }
  }
  return distance;
}

export function wellLens(scene: Scene, box: Box, size: Size, pose: Pose): Lens {
  const { low, high } = framedBy(pose, size);
  // The view from above is square on, so it needs no room for the corners to swing through.
  const radius = Math.hypot(size.width, size.depth) / 2 * (1.08 - 0.365 * overhead(pose));
  const distance = fittingDistance(box, pose.pitch, radius, (high - low) / 2);
  const target: Vector = [size.width / 2, (low + high) / 2 - 0.3 * (1 - overhead(pose)), size.depth / 2];
  return lensOn(scene, box, pose, target, distance * (1 + pose.zoom * (pose.zoom < 0 ? 0.5 : 0.15)));
}

export function middleOn(lens: Lens, [x, y, z]: Cell): Point {
  return lens.project([x + 0.5, y + 0.5, z + 0.5]);
}

export function addSolids(scene: Scene, lens: Lens, clip: Box, smooth: boolean, draws: readonly Draw[]): void {
  const { toClip, eye, light } = lens;
  const linePixels = scene.scale * Math.min(1, lens.cell / 24);
  scene.layers.push({
    kind: "solids",
    clip: snappedPixels(scene, clip),
    toClip,
    eye,
    light,
    smooth,
    linePixels,
    draws,
  });
}
