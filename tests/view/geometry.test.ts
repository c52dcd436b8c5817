/** The claims of docs/geometry.md, checked on the camera's and the turns' own matrices. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mat4, vec3 } from "wgpu-matrix";
import { CUBE, withNormals } from "../../src/scene/cube.ts";
import { createScene } from "../../src/scene/scene.ts";
import { ORIENTATIONS, orientCell } from "../../src/sim/geometry.ts";
import { eyeOf, lensOn, viewMatrix } from "../../src/view/solid/lens.ts";

type V = ArrayLike<number> & Iterable<number>;

const between = (min: number, max: number) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const POINT = fc.tuple(between(-5, 5), between(-5, 5), between(-5, 5));
const CAMERA = fc.record({ yaw: between(-7, 7), pitch: between(0, 1.57), target: POINT, distance: between(5, 30) });

/** A view matrix, or one of a brick's 24 orientations about some centre. */
const RIGID = fc.oneof(
  CAMERA.map((camera) => viewMatrix(camera, camera.target, camera.distance)),
  fc.tuple(fc.nat(23), POINT).map(([orientation, centre]) => {
    return new Float32Array([
      ...ORIENTATIONS[orientation].flatMap((axis) => [...axis, 0]),
      ...orientCell([0, 0, 0], orientation, centre),
      1,
    ]);
  }),
);

const apply = (matrix: Float32Array, point: V) => vec3.transformMat4([...point], matrix);
const rotate = (matrix: Float32Array, vector: V) => vec3.transformMat4Upper3x3([...vector], matrix);
const from = (a: V, b: V) => vec3.sub([...b], [...a]);

function assertNear(actual: V, expected: V) {
  assert(
    [...actual].every((value, i) => Math.abs(value - expected[i]) < 2e-3),
    `${[...actual]} is not ${[...expected]}`,
  );
}

function holds<Values extends [unknown, ...unknown[]]>(
  name: string,
  arbitraries: { [K in keyof Values]: fc.Arbitrary<Values[K]> },
  check: (...values: Values) => void,
) {
  Deno.test(
    name,
    () => fc.assert(fc.property(fc.tuple<Values>(...arbitraries), (values) => check(...values)), { seed: 1 }),
  );
}

holds(
  "a rigid transform is undone by subtracting its shift and applying its rotation's transpose",
  [RIGID, POINT],
  (matrix, p) => {
    assertNear(rotate(mat4.transpose(matrix), from(mat4.getTranslation(matrix), apply(matrix, p))), p);
  },
);

holds(
  "a rigid transform is linear on differences of points",
  [RIGID, POINT, POINT, POINT, between(-2, 2)],
  (matrix, p, q, r, k) => {
    const [P, Q, R] = [p, q, r].map((point) => apply(matrix, point));
    assertNear(rotate(matrix, vec3.addScaled(from(p, q), from(p, r), k)), vec3.addScaled(from(P, Q), from(P, R), k));
  },
);

holds("a rigid transform keeps lengths, angles and areas", [RIGID, POINT, POINT, POINT], (matrix, ...triangle) => {
  const measures = ([p, q, r]: V[]) => {
    return [
      vec3.length(from(p, q)),
      vec3.dot(from(p, q), from(p, r)),
      vec3.length(vec3.cross(from(p, q), from(p, r))) / 2,
    ];
  };
  assertNear(measures(triangle.map((point) => apply(matrix, point))), measures(triangle));
});

holds("no view or turn is a mirror image", [RIGID], (matrix) => assertNear([mat4.determinant(matrix)], [1]));

holds("the look-at matrix puts the eye at the origin and the target straight ahead", [CAMERA], (camera) => {
  const { target, distance } = camera, matrix = viewMatrix(camera, target, distance);
  assertNear(apply(matrix, eyeOf(camera, target, distance)), [0, 0, 0]);
  assertNear(apply(matrix, target), [0, 0, -distance]);
});

holds("the horizon stays level: the world's up has no sideways part on screen", [CAMERA], (camera) => {
  const [across, up] = rotate(viewMatrix(camera, camera.target, camera.distance), [0, 1, 0]);
  assertNear([across, up], [0, Math.cos(camera.pitch)]);
});

holds("the target appears in the middle of the view's box", [CAMERA], (camera) => {
  const lens = lensOn(
    createScene({ width: 1920, height: 1080 }),
    { x: 100, y: 50, width: 200, height: 300 },
    camera,
    camera.target,
    camera.distance,
  );
  const { x, y } = lens.project(camera.target);
  assertNear([x / 100, y / 100], [2, 2]);
});

Deno.test("a cube's face normals point outward, and its averaged normals along its diagonals", () => {
  for (const { position, faceNormal, vertexNormal } of CUBE.flat()) {
    const outward = from([0.5, 0.5, 0.5], position);
    assertNear([vec3.dot([...faceNormal], outward)], [0.5]);
    assertNear(vertexNormal, vec3.normalize(outward));
  }
});

Deno.test("averaged normals come from whatever mesh is given", () => {
  const [floor] = withNormals([[[0, 0, 1], [1, 0, 1], [1, 0, 0], [0, 0, 0]], [[0, 0, 0], [1, 0, 0], [1, 1, 0], [
    0,
    1,
    0,
  ]]]);
  assertNear(floor[0].vertexNormal, [0, 1, 0]);
  assertNear(floor[3].vertexNormal, [0, Math.SQRT1_2, Math.SQRT1_2]);
});
