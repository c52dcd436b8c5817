/** A stack as bit columns, and pieces put on it. The columns and their clearing are the bots' own. */
import { variantsOf } from "../bots/driving/variants.ts";
import { bitLength } from "../bots/engines/bits.ts";
import {
  type Columns,
  columnsOf,
  type Footprint,
  footprintOf,
  planeOf,
  settle,
} from "../bots/engines/stacker/columns.ts";
import type { Cell } from "../sim/geometry.ts";
import { type Dealt, moved, type Piece, pieceAt } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import { EMPTY, layerSize, stackHeight, type Well } from "../sim/well.ts";

export interface StackBoard {
  readonly footprint: Footprint;
  readonly stack: Columns;
  /** The height in the well of the columns' lowest bit. */
  readonly floor: number;
  /** How many cells the last piece cleared. */
  readonly cleared: number;
}

/** A column has 30 bits, with room for a piece on top. Of a taller stack, only the part round its surface is kept. */
const MOST_LAYERS = 30;
const MOST_STACKED = 24;
const UNDER_SURFACE = 10;

function middlingHeight(well: Well): number {
  const heights = new Int32Array(layerSize(well));
  well.cells.forEach((cell, i) => cell !== EMPTY && (heights[i % heights.length] = Math.floor(i / heights.length) + 1));
  return heights.sort()[heights.length >> 1];
}

export function stackBoardOf(rules: Rules, well: Well): StackBoard {
  const footprint = footprintOf(rules), top = stackHeight(well);
  const floor = top > MOST_STACKED ? Math.max(0, middlingHeight(well) - UNDER_SURFACE) : 0;
  return {
    footprint,
    stack: columnsOf(footprint, well, floor, Math.min(top, floor + MOST_STACKED)),
    floor,
    cleared: 0,
  };
}

export function fitsOn({ footprint: { width, depth }, stack, floor }: StackBoard, { form, x, y, z }: Piece): boolean {
  const { min, max, cells } = form;
  if (x + min[0] < 0 || x + max[0] >= width || z + min[2] < 0 || z + max[2] >= depth) return false;
  if (y + min[1] < floor || y + max[1] >= floor + MOST_LAYERS) return false;
  for (const cell of cells) if (stack[(z + cell[2]) * width + x + cell[0]] >> y + cell[1] - floor & 1) return false;
  return true;
}

/** With every clear played out. The piece must fit. */
export function withPiece(board: StackBoard, { form: { cells }, paint, x, y, z }: Piece): StackBoard {
  const { footprint, floor } = board, stack = board.stack.slice();
  for (let i = 0; i < cells.length; i++) {
    const column = (z + cells[i][2]) * footprint.width + x + cells[i][0], bit = 1 << y + cells[i][1] - floor;
    stack[column] |= bit;
    stack[planeOf(footprint, paint[i]) + column] |= bit;
  }
  return { footprint, stack, floor, cleared: settle(footprint, stack) };
}

function landingY(
  { footprint: { width }, stack, floor }: StackBoard,
  cells: readonly Cell[],
  x: number,
  z: number,
): number {
  let y = -Infinity;
  for (const cell of cells) y = Math.max(y, floor + bitLength(stack[(z + cell[2]) * width + x + cell[0]]) - cell[1]);
  return y;
}

/** A piece on a tower whose top is left out comes down onto what is kept of it. */
export function broughtDown(board: StackBoard, piece: Piece): Piece {
  const { form, x, y, z } = piece;
  if (y + form.max[1] < board.floor + MOST_STACKED) return piece;
  return moved(piece, 0, Math.min(0, landingY(board, form.cells, x, z) - y), 0);
}

/** The straight drops that end inside the well. */
export function dropsOn(rules: Rules, board: StackBoard, dealt: Dealt): Piece[] {
  const { footprint: { width, depth }, floor } = board;
  const shape = rules.shapes[dealt.shape], { sameLook } = variantsOf(shape, dealt.paint), drops: Piece[] = [];
  const ceiling = Math.min(rules.size.height, floor + MOST_LAYERS);
  shape.forms.forEach(({ cells, min, max }, orientation) => {
    if (sameLook[orientation] !== orientation) return;
    for (let z = 0 - min[2]; z + max[2] < depth; z++) {
      for (let x = 0 - min[0]; x + max[0] < width; x++) {
        const y = landingY(board, cells, x, z);
        if (y + max[1] < ceiling) drops.push(pieceAt(shape, dealt.paint, [x, y, z], orientation));
      }
    }
  });
  return likeliest(board, drops);
}

/** How many columns may be judged for one piece. Each fruit has its own, so only a large 3D well comes near it. */
const MOST_COLUMNS_JUDGED = 80_000;

/** Those of `drops` that there is time to judge: the ones that leave the least room under them, and then the lowest. */
function likeliest({ footprint: { width }, stack, floor }: StackBoard, drops: Piece[]): Piece[] {
  const most = Math.floor(MOST_COLUMNS_JUDGED / stack.length);
  if (drops.length <= most) return drops;
  const awkwardness = ({ form, x, y, z }: Piece): number =>
    form.cells.reduce((sum, cell) => {
      const height = y + cell[1] - floor;
      return sum + height + 3 * (height - bitLength(stack[(z + cell[2]) * width + x + cell[0]]));
    }, 0);
  return drops.map((drop) => ({ drop, cost: awkwardness(drop) })).sort((a, b) => a.cost - b.cost).slice(0, most)
    .map(({ drop }) => drop);
}

/** Where pieces that have landed in a flat well can slide in under something. */
export function tucksFrom(board: StackBoard, drops: readonly Piece[]): Piece[] {
  const isCovered = ({ form, x, y }: Piece): boolean =>
    form.cells.some((cell) => bitLength(board.stack[x + cell[0]]) > y + cell[1] - board.floor);
  const tucks: Piece[] = [];
  for (const drop of drops) {
    for (const dx of [-1, 1]) {
      for (
        let piece = moved(drop, dx, 0, 0);
        fitsOn(board, piece) && isCovered(piece);
        piece = moved(piece, dx, 0, 0)
      ) {
        if (!fitsOn(board, moved(piece, 0, -1, 0))) tucks.push(piece);
      }
    }
  }
  return tucks;
}
