/** What is worked out from a 3D well's locked cells. It is kept until they change. */
import { CUBE } from "../../scene/cube.ts";
import { addFace, type Mesh } from "../../scene/mesh.ts";
import type { Rules } from "../../sim/rules.ts";
import { cellOf, EMPTY, indexOf, isInside, layerSize, type Well } from "../../sim/well.ts";
import { cubeFinish } from "./bricks.ts";

export interface Stack {
  readonly cells: Uint8Array;
  /** Only the faces that no other cube covers. */
  readonly mesh: Mesh;
  /** For each layer, its filled cells. */
  readonly filled: readonly number[];
  /** For each column, one more than its highest cube, and how many cubes it has. */
  readonly heights: readonly number[];
  readonly counts: readonly number[];
}

const STACKS = new WeakMap<Well, Stack>();

function buildStack(rules: Rules, well: Well): Stack {
  const floats: number[] = [];
  const zeros = (length: number): number[] => new Array(length).fill(0);
  const filled = zeros(well.height), heights = zeros(layerSize(well)), counts = zeros(layerSize(well));
  well.cells.forEach((code, index) => {
    if (code === EMPTY) return;
    const [x, y, z] = cellOf(well, index);
    filled[y]++;
    heights[index % layerSize(well)] = y + 1;
    counts[index % layerSize(well)]++;
    for (const face of CUBE) {
      const [dx, dy, dz] = face[0].faceNormal;
      const covered = isInside(well, x + dx, y + dy, z + dz)
        ? well.cells[indexOf(well, x + dx, y + dy, z + dz)] !== EMPTY
        : y + dy < 0;
      if (!covered) addFace(floats, face, [x, y, z], cubeFinish(rules, String.fromCharCode(code), y));
    }
  });
  return { cells: well.cells.slice(), mesh: new Float32Array(floats), filled, heights, counts };
}

export function stackOf(rules: Rules, well: Well): Stack {
  const kept = STACKS.get(well);
  if (kept?.cells.every((code, index) => code === well.cells[index])) return kept;
  const stack = buildStack(rules, well);
  STACKS.set(well, stack);
  return stack;
}
