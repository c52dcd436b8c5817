/** The unit cube's mesh, with both kinds of normal worked out from its corners. */
import { vec3 } from "wgpu-matrix";
import type { Face, Vector } from "./mesh.ts";

export function toVector([x, y, z]: ArrayLike<number> & Iterable<number>): Vector {
  return [x + 0, y + 0, z + 0];
}

/** Gives each corner its face's normal, and the average of the normals of all faces that meet there. */
export function withNormals(quads: readonly (readonly Vector[])[]): Face[] {
  const normals = quads.map(([a, b, c]) =>
    vec3.normalize(vec3.cross(vec3.sub([...b], [...a]), vec3.sub([...c], [...a])))
  );
  const averageAt = (point: Vector): Vector => {
    const meeting = normals.filter((_, i) => quads[i].some((corner) => String(corner) === String(point)));
    return toVector(vec3.normalize(meeting.reduce((sum, normal) => vec3.add(sum, normal), vec3.create())));
  };
  return quads.map((quad, i) =>
    quad.map((position, corner) => ({
      position,
      faceNormal: toVector(normals[i]),
      vertexNormal: averageAt(position),
      u: corner === 1 || corner === 2 ? 1 : 0,
      v: corner < 2 ? 1 : 0,
    }))
  );
}

/** Each face starts at its lower left as seen from outside, so that emblems stand upright. */
export const CUBE: readonly Face[] = withNormals([
  [[1, 0, 1], [1, 0, 0], [1, 1, 0], [1, 1, 1]],
  [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]],
  [[0, 1, 1], [1, 1, 1], [1, 1, 0], [0, 1, 0]],
  [[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1]],
  [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]],
  [[1, 0, 0], [0, 0, 0], [0, 1, 0], [1, 1, 0]],
]);

/** The face moved by `matrix`, which must not shear. */
export function transformed(face: Face, matrix: Float32Array): Face {
  const direction = (normal: Vector): Vector =>
    toVector(vec3.normalize(vec3.transformMat4Upper3x3([...normal], matrix)));
  return face.map((corner) => ({
    ...corner,
    position: toVector(vec3.transformMat4([...corner.position], matrix)),
    faceNormal: direction(corner.faceNormal),
    vertexNormal: direction(corner.vertexNormal),
  }));
}

/** The faces of a box of `size`, with u and v counting cells along them. */
export function boxFaces([width, height, depth]: Vector): Face[] {
  return CUBE.map((face) => {
    const [acrossX, acrossY] = face[0].faceNormal;
    const across = acrossX === 0 ? width : depth, up = acrossY === 0 ? height : depth;
    return face.map(({ position: [x, y, z], faceNormal, vertexNormal, u, v }) => {
      return { position: [x * width, y * height, z * depth], faceNormal, vertexNormal, u: u * across, v: v * up };
    });
  });
}

/** The face as seen from behind, which is the side that is then drawn. */
export function reversed(face: Face): Face {
  return face.toReversed();
}

/** The four sides of a box, facing inward, so that only the far ones are drawn. */
export function innerWalls(size: Vector): Face[] {
  return boxFaces(size).filter((face) => face[0].faceNormal[1] === 0).map(reversed);
}
