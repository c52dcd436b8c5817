/** Pieces as the protocol places them: by one cell, about which the other three turn. */
import { SRS_SHAPES } from "../../modes/parts/srs.ts";
import { type Dealt, type Piece, pieceAt } from "../../sim/piece.ts";
import type { Spin } from "../../sim/rules.ts";
import { flatShape } from "../../sim/shape.ts";

/** In the order of Windfall's orientations, which count counterclockwise. */
export const FACINGS = ["north", "west", "south", "east"] as const;

export interface TbpLocation {
  readonly type: string;
  readonly orientation: typeof FACINGS[number];
  readonly x: number;
  readonly y: number;
}

export interface TbpMove {
  readonly location: TbpLocation;
  readonly spin: Spin;
}

/** From Windfall's origin to the protocol's. They differ only for I and O, which here turn about a corner of a cell. */
function toCentre(type: string, orientation: number): [x: number, y: number] {
  const { forms } = SRS_SHAPES[type], { min } = forms[orientation];
  const aboutCell = flatShape(type, forms[0].cells.map(([x, y]) => [x, y])).forms[orientation];
  return [min[0] - aboutCell.min[0], min[1] - aboutCell.min[1]];
}

export function dealtOf(type: string): Dealt {
  return { shape: type, paint: type.repeat(4) };
}

export function locationOf({ shape, orientation, x, y }: Piece): TbpLocation {
  const [dx, dy] = toCentre(shape, orientation);
  return { type: shape, orientation: FACINGS[orientation], x: x + dx, y: y + dy };
}

export function pieceAtLocation({ type, orientation: facing, x, y }: TbpLocation): Piece {
  const orientation = FACINGS.indexOf(facing), [dx, dy] = toCentre(type, orientation);
  return pieceAt(SRS_SHAPES[type], dealtOf(type).paint, [x - dx, y - dy, 0], orientation);
}
