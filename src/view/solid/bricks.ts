/** Meshes made of cubes, and how those cubes are coloured. */
import { mat4 } from "wgpu-matrix";
import { BLACK, type Colour, mixed, rgb } from "../../scene/colour.ts";
import { CUBE, transformed } from "../../scene/cube.ts";
import {
  EMBLEMS,
  type Finish,
  type Material,
  type Mesh,
  meshFrom,
  type PlacedFace,
  type Vector,
} from "../../scene/mesh.ts";
import type { Cell } from "../../sim/geometry.ts";
import { cellsOf, type Piece } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import { easeOut } from "../motion.ts";
import { effectsOf, type SeatShow, type Show } from "../show.ts";
import { colourOf, FRUIT_SPRITES } from "../piece_colours.ts";

const LAYER_COLOURS = [0x4a86ff, 0x2fd0c0, 0x7ad84a, 0xffd63c, 0xff9330, 0xf5506e, 0xb56cf5].map((hex) => rgb(hex));
const FALLING = rgb(0xfff3dc);

/** The flat shapes whose patterns the layers borrow. */
const LAYER_MARKS = "IOTSZLJ";

export function layerMark(y: number): string {
  return LAYER_MARKS[y % LAYER_MARKS.length];
}

export function layerColour(y: number): Colour {
  return LAYER_COLOURS[y % LAYER_COLOURS.length];
}

/** Fruit and stone keep their own colour. Any other cube takes its layer's, or a pale one while it has none. */
export function cubeColour(rules: Rules, letter: string, layer?: number): Colour {
  if (letter === "#" || rules.fruits.includes(letter)) return colourOf(letter);
  return layer === undefined ? FALLING : layerColour(layer);
}

export function cubeFinish(rules: Rules, letter: string, layer?: number): Finish {
  const colour = cubeColour(rules, letter, layer);
  const hasMark = !rules.fruits && letter !== "#" && layer !== undefined;
  if (!rules.fruits.includes(letter)) return { colour, detail: hasMark ? -1 - layer % LAYER_MARKS.length : 0 };
  const detail = 1 + EMBLEMS.findIndex((name) => name === FRUIT_SPRITES[letter]);
  return { colour: mixed(colour, BLACK, layer === undefined ? 0 : 0.28), detail };
}

export function brickMaterial({ rules, look }: Pick<Show, "rules" | "look">): Material {
  return look.hollowBricks ? "hollow" : rules.fruits ? "decorated" : "solid";
}

/** Small cubes in the middle of these cells. */
export function kernelsMesh(cells: readonly Cell[], finishOf: (index: number) => Finish, side: number): Mesh {
  const faces: PlacedFace[] = [], inset = (1 - side) / 2;
  const shrunk = ([x, y, z]: Vector): Vector => [x * side, y * side, z * side];
  const kernel = CUBE.map((face) => face.map((corner) => ({ ...corner, position: shrunk(corner.position) })));
  cells.forEach(([x, y, z], i) => {
    for (const face of kernel) faces.push([face, [x + inset, y + inset, z + inset], finishOf(i)]);
  });
  return meshFrom(faces);
}

/** The outer faces of a group of cubes. */
export function cubesMesh(cells: readonly Cell[], finishOf: (index: number) => Finish, matrix?: Float32Array): Mesh {
  const faces: PlacedFace[] = [];
  cells.forEach(([x, y, z], i) => {
    for (const face of CUBE) {
      const [dx, dy, dz] = face[0].faceNormal;
      if (cells.some((other) => other[0] === x + dx && other[1] === y + dy && other[2] === z + dz)) continue;
      if (matrix) faces.push([transformed(face, mat4.translate(matrix, [x, y, z])), [0, 0, 0], finishOf(i)]);
      else faces.push([face, [x, y, z], finishOf(i)]);
    }
  });
  return meshFrom(faces);
}

/** The point in the world that the piece turns about. */
export function pivotOf(rules: Rules, piece: Piece): Vector {
  const [x, y, z] = rules.shapes[piece.shape].centre;
  return [piece.x + x + 0.5, piece.y + y + 0.5, piece.z + z + 0.5];
}

/** Turns the piece back by what is left of its last turn. The game itself has already finished the turn. */
export function unfinishedTurn(show: SeatShow, piece: Piece): Float32Array | undefined {
  const last = effectsOf(show, "turn").at(-1);
  if (!last || last.ms < show.player.appearedMs) return undefined;
  const axis = last.turn.endsWith("X") ? [1, 0, 0] : last.turn.endsWith("Y") ? [0, 1, 0] : [0, 0, 1];
  const angle = (last.turn.startsWith("ccw") ? -1 : 1) * Math.PI / 2 * (1 - easeOut(0.15 + 0.85 * last.done));
  const pivot = pivotOf(show.rules, piece);
  return mat4.translate(mat4.axisRotate(mat4.translation([...pivot]), axis, angle), pivot.map((value) => -value));
}

/** A piece is drawn twice in a frame, and for as many frames as it stands still. */
const PIECE_MESHES = new WeakMap<Piece, Mesh>();

export function pieceMesh(show: SeatShow, piece: Piece, finish?: Finish): Mesh {
  const finishOf = (i: number): Finish => finish ?? cubeFinish(show.rules, piece.paint[i]);
  const turn = unfinishedTurn(show, piece);
  if (turn || finish) return cubesMesh(cellsOf(piece), finishOf, turn);
  if (!PIECE_MESHES.has(piece)) PIECE_MESHES.set(piece, cubesMesh(cellsOf(piece), finishOf));
  return PIECE_MESHES.get(piece)!;
}
