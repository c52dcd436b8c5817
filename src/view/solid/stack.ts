/** What is worked out from a 3D well's locked cells. It is kept until they change. */
import { BLACK, faded, mixed, rgb } from "../../scene/colour.ts";
import { CUBE } from "../../scene/cube.ts";
import { type Face, type Mesh, meshFrom, type PlacedFace } from "../../scene/mesh.ts";
import type { Cell } from "../../sim/geometry.ts";
import type { Rules } from "../../sim/rules.ts";
import { cellOf, EMPTY, indexOf, isInside, layerSize, type Well } from "../../sim/well.ts";
import { cubeFinish } from "./bricks.ts";

export interface Stack {
  readonly cells: Uint8Array;
  /** For each layer, its filled cells. */
  readonly filled: readonly number[];
  /** For each column, one more than its highest cube, and how many cubes it has. */
  readonly heights: readonly number[];
  readonly counts: readonly number[];
  /** The faces that no other cube covers, of the layers from `low` up to but not `high`. */
  meshOf(low: number, high: number): Mesh;
  /** Where cubes stand on the floor. */
  readonly floorShadows: Mesh;
}

const STACKS = new WeakMap<Well, Stack>();
const TOP_FACE = CUBE[2];
/** How much a corner darkens for each cube that stands by it. */
const SHADE = 0.17;
const SHADOW = rgb(0x05030c);

type IsFilled = (x: number, y: number, z: number) => boolean;

/** For each corner of a cell's face, how many of the cells that meet there stand in front of it. */
function crowding(isFilled: IsFilled, [x, y, z]: Cell, face: Face): number[] {
  const [nx, ny, nz] = face[0].faceNormal;
  return face.map(({ position }) => {
    const [dx, dy, dz] = position.map((at, axis) => face[0].faceNormal[axis] === 0 ? 2 * at - 1 : 0);
    const beside = nx !== 0 ? [[0, dy, 0], [0, 0, dz]] : [[dx, 0, 0], [0, dy, dz]];
    return [...beside, [dx, dy, dz]].filter(([i, j, k]) => isFilled(x + nx + i, y + ny + j, z + nz + k)).length;
  });
}

function filledBelow(well: Well, high: number): IsFilled {
  return (x, y, z) => y < high && isInside(well, x, y, z) && well.cells[indexOf(well, x, y, z)] !== EMPTY;
}

/** From the top down, as the camera looks, so that the depth test spares the painting of what is hidden. */
function buildMesh(rules: Rules, well: Well, low: number, high: number): Mesh {
  const faces: PlacedFace[] = [], isFilled = filledBelow(well, high);
  for (let index = high * layerSize(well) - 1; index >= low * layerSize(well); index--) {
    if (well.cells[index] === EMPTY) continue;
    const cell = cellOf(well, index), [x, y, z] = cell;
    for (const face of CUBE) {
      const [dx, dy, dz] = face[0].faceNormal;
      if (y + dy < 0 || isFilled(x + dx, y + dy, z + dz)) continue;
      const finish = cubeFinish(rules, String.fromCharCode(well.cells[index]), y);
      const colours = crowding(isFilled, cell, face).map((cubes) => mixed(finish.colour, BLACK, SHADE * cubes));
      faces.push([face, cell, finish, colours]);
    }
  }
  return meshFrom(faces);
}

function buildFloorShadows(well: Well): Mesh {
  const faces: PlacedFace[] = [], isFilled = filledBelow(well, 1);
  for (let index = 0; index < layerSize(well); index++) {
    const [x, , z] = cellOf(well, index), crowds = crowding(isFilled, [x, -1, z], TOP_FACE);
    if (isFilled(x, 0, z) || crowds.every((cubes) => cubes === 0)) continue;
    const colours = crowds.map((cubes) => faded(SHADOW, 0.28 * cubes));
    faces.push([TOP_FACE, [x, -1, z], { colour: SHADOW, detail: 0 }, colours]);
  }
  return meshFrom(faces);
}

function buildStack(rules: Rules, live: Well): Stack {
  const well = { ...live, cells: live.cells.slice() }, zeros = (length: number): number[] => new Array(length).fill(0);
  const filled = zeros(well.height), heights = zeros(layerSize(well)), counts = zeros(layerSize(well));
  well.cells.forEach((code, index) => {
    if (code === EMPTY) return;
    const y = Math.floor(index / layerSize(well));
    filled[y]++;
    heights[index % layerSize(well)] = y + 1;
    counts[index % layerSize(well)]++;
  });
  let kept: { low: number; high: number; mesh: Mesh } | undefined;
  function meshOf(low: number, high: number): Mesh {
    if (kept?.low !== low || kept.high !== high) kept = { low, high, mesh: buildMesh(rules, well, low, high) };
    return kept.mesh;
  }
  return { cells: well.cells, filled, heights, counts, meshOf, floorShadows: buildFloorShadows(well) };
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export function stackOf(rules: Rules, well: Well): Stack {
  const kept = STACKS.get(well);
  if (kept && isSame(kept.cells, well.cells)) return kept;
  const stack = buildStack(rules, well);
  STACKS.set(well, stack);
  return stack;
}
