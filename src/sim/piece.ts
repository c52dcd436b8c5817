import { type Cell, type Turn, turnOrientation } from "./geometry.ts";
import type { Form, Shape } from "./shape.ts";
import { isFree, type Well } from "./well.ts";

/** A piece that has been dealt but is not in the well. */
export interface Dealt {
  readonly shape: string;
  /** One board letter for each cell, in listed order. */
  readonly paint: string;
}

/** The falling piece. It is replaced, never changed, so events can keep hold of it. */
export interface Piece extends Dealt {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly orientation: number;
  readonly form: Form;
}

export function pieceAt(shape: Shape, paint: string, [x, y, z]: Cell, orientation: number): Piece {
  return { shape: shape.name, paint, x, y, z, orientation, form: shape.forms[orientation] };
}

export function moved(piece: Piece, dx: number, dy: number, dz: number): Piece {
  const { shape, paint, x, y, z, orientation, form } = piece;
  return { shape, paint, x: x + dx, y: y + dy, z: z + dz, orientation, form };
}

export function turned(piece: Piece, shape: Shape, turn: Turn): Piece {
  return pieceAt(shape, piece.paint, [piece.x, piece.y, piece.z], turnOrientation(piece.orientation, turn));
}

export function cellsOf(piece: Piece): Cell[] {
  return piece.form.cells.map(([x, y, z]) => [piece.x + x, piece.y + y, piece.z + z]);
}

export function formFits(well: Well, form: Form, x: number, y: number, z: number): boolean {
  for (const cell of form.cells) {
    if (!isFree(well, x + cell[0], y + cell[1], z + cell[2])) return false;
  }
  return true;
}

export function fits(well: Well, piece: Piece): boolean {
  return formFits(well, piece.form, piece.x, piece.y, piece.z);
}

export function canFall(well: Well, piece: Piece): boolean {
  return formFits(well, piece.form, piece.x, piece.y - 1, piece.z);
}

export function dropDistance(well: Well, piece: Piece): number {
  let rows = 0;
  while (formFits(well, piece.form, piece.x, piece.y - rows - 1, piece.z)) rows++;
  return rows;
}

/** Where the piece would land if dropped now. */
export function landed(well: Well, piece: Piece): Piece {
  return moved(piece, 0, -dropDistance(well, piece), 0);
}
