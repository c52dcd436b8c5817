/** Overhangs that are there for a T to spin under. */
import { bitLength } from "../bots/engines/bits.ts";
import { SRS_SHAPES } from "../modes/parts/srs.ts";
import { type Piece, pieceAt } from "../sim/piece.ts";
import type { StackBoard } from "./stack_board.ts";

const POINTING = { left: 1, down: 2, right: 3 };

/** The T as it would lie in the first slot found: flat under one overhang, or on end as for a triple. */
export function tInSlot({ footprint: { width }, stack, floor }: StackBoard): Piece | undefined {
  const column = (x: number): number => x < 0 || x >= width ? -1 : stack[x];
  const at = (x: number, y: number, orientation: number): Piece =>
    pieceAt(SRS_SHAPES.T, "TTTT", [x, floor + y, 0], orientation);
  for (let x = 0; x < width; x++) {
    const top = bitLength(stack[x]);
    for (const side of [-1, 1]) {
      // From the T's point up: one side is filled, then empty and roofed; the other is filled, and then open.
      const near = column(x + side), far = column(x - side);
      for (let y = top; near >> y + 2 > 0; y++) {
        if ((near >> y & 7) === 0b101 && far >> y === 1) return at(x, y + 1, POINTING.down);
      }
      // On end: a roofed shaft with a wall behind it, a notch for the point, and a ledge to turn in from.
      const y = bitLength(near) - 3;
      if (y < 0 || near < 0 || (stack[x] >> y & 31) !== 0b10000 || (near >> y & 6) !== 0b100) continue;
      if ((far >> y & 7) === 7 && column(x + 2 * side) >> y + 3 === 0) {
        return at(x, y + 1, side < 0 ? POINTING.left : POINTING.right);
      }
    }
  }
}
