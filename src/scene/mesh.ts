/** Triangles for shaders/solids.wgsl. */
import type { Colour } from "./colour.ts";
import type { Box } from "./scene.ts";

export type Vector = readonly [x: number, y: number, z: number];

/** The GPU keeps a copy of each mesh that it has lately drawn, so a mesh must never change. */
export type Mesh = Float32Array<ArrayBuffer>;

export const FLOATS_PER_VERTEX = 16;

/** What a brick's faces can show; 0 is nothing, and these count from 1. */
export const EMBLEMS = ["wire", "grape", "apple", "banana", "pear", "orange"] as const;

/** `decorated` is solid with an emblem, `patterned` with a layer's mark, and `xray` is glass that nothing hides. */
export type Material = "solid" | "decorated" | "patterned" | "hollow" | "glass" | "xray" | "ground" | "wood";

export interface Draw {
  readonly mesh: Mesh;
  readonly material: Material;
}

export interface SolidLayer {
  readonly kind: "solids";
  /** In pixels. */
  readonly clip: Box;
  /** From the world to the whole window's clip space. */
  readonly toClip: Float32Array;
  readonly eye: Vector;
  readonly light: Vector;
  /** Light by averaged vertex normals rather than by face normals. */
  readonly smooth: boolean;
  readonly linePixels: number;
  readonly draws: readonly Draw[];
}

export interface Corner {
  readonly position: Vector;
  readonly faceNormal: Vector;
  readonly vertexNormal: Vector;
  readonly u: number;
  readonly v: number;
}

/** Four corners, counterclockwise as seen from the front. */
export type Face = readonly Corner[];

export interface Finish {
  readonly colour: Colour;
  /** What this means depends on the material: see `Vertex` in the shader. */
  readonly detail: number;
}

/** `colours` has one for each corner, in place of the finish's. */
export type PlacedFace = readonly [face: Face, at: Vector, finish: Finish, colours?: readonly Colour[]];

const TWO_TRIANGLES = [0, 1, 2, 0, 2, 3];

/** Many are made in every frame, so it allocates nothing but the mesh. */
export function meshFrom(faces: readonly PlacedFace[]): Mesh {
  const mesh = new Float32Array(faces.length * TWO_TRIANGLES.length * FLOATS_PER_VERTEX);
  let filled = 0;
  for (const [face, at, finish, colours] of faces) {
    for (const index of TWO_TRIANGLES) {
      const { position, faceNormal, vertexNormal, u, v } = face[index], colour = colours?.[index] ?? finish.colour;
      for (let i = 0; i < 3; i++) mesh[filled++] = position[i] + at[i];
      for (let i = 0; i < 3; i++) mesh[filled++] = faceNormal[i];
      for (let i = 0; i < 3; i++) mesh[filled++] = vertexNormal[i];
      mesh[filled++] = u;
      mesh[filled++] = v;
      mesh[filled++] = finish.detail;
      for (let i = 0; i < 4; i++) mesh[filled++] = colour[i];
    }
  }
  return mesh;
}
