/** The Super Rotation System, with half turns: shapes, where they appear, and kicks. */
import { type Turn, turnOrientation } from "../../sim/geometry.ts";
import { fits, moved, type Piece, turned } from "../../sim/piece.ts";
import type { Turned } from "../../sim/rules.ts";
import { byName, type FlatCell, flatShape, unturning } from "../../sim/shape.ts";
import type { Well } from "../../sim/well.ts";

export const SRS_SHAPES = byName([
  flatShape("I", [[-1, 0], [0, 0], [1, 0], [2, 0]], [0.5, -0.5]),
  unturning(flatShape("O", [[0, 0], [1, 0], [0, 1], [1, 1]], [0.5, 0.5])),
  flatShape("T", [[-1, 0], [0, 0], [1, 0], [0, 1]]),
  flatShape("L", [[-1, 0], [0, 0], [1, 0], [1, 1]]),
  flatShape("J", [[-1, 0], [0, 0], [1, 0], [-1, 1]]),
  flatShape("S", [[-1, 0], [0, 0], [0, 1], [1, 1]]),
  flatShape("Z", [[-1, 1], [0, 1], [0, 0], [1, 0]]),
]);

export const SPAWN = { x: 4, y: 20 } as const;

/** SRS's names for orientations 0 to 3, which count counterclockwise. */
const STATES = "0L2R";

type Kicks = Readonly<Record<string, readonly FlatCell[] | undefined>>;

/** Clockwise turns. The reverse of each takes the negated list. */
const QUARTER_KICKS: Kicks = {
  "0R": [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  "R2": [[1, 0], [1, -1], [0, 2], [1, 2]],
  "2L": [[1, 0], [1, 1], [0, -2], [1, -2]],
  "L0": [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
};

const I_QUARTER_KICKS: Kicks = {
  "0R": [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  "R2": [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  "2L": [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  "L0": [[1, 0], [-2, 0], [1, -2], [-2, 1]],
};

const HALF_KICKS: Kicks = {
  "02": [[0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  "20": [[0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  "RL": [[1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  "LR": [[-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
};

export const LAST_QUARTER_KICK = 4;

/** The offsets that a turn tries, in order, starting with none. */
export function kicksOf(shape: string, orientation: number, turn: Turn): readonly FlatCell[] {
  const from = STATES[orientation], to = STATES[turnOrientation(orientation, turn)];
  if (turn === "flip") return [[0, 0], ...HALF_KICKS[from + to]!.slice(0, shape === "I" ? 1 : undefined)];
  const table = shape === "I" ? I_QUARTER_KICKS : QUARTER_KICKS;
  return [[0, 0], ...table[from + to] ?? table[to + from]!.map(([x, y]): FlatCell => [0 - x, 0 - y])];
}

export function turnWithKicks(well: Well, from: Piece, turn: Turn): Turned {
  const piece = turned(from, SRS_SHAPES[from.shape], turn);
  const kicks = kicksOf(from.shape, from.orientation, turn);
  const kick = Math.max(0, kicks.findIndex(([dx, dy]) => fits(well, moved(piece, dx, dy, 0))));
  return { piece: moved(piece, ...kicks[kick], 0), kick };
}
