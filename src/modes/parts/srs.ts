/** The Super Rotation System, with half turns: shapes, where they appear, and kicks. */
import { type Turn, turnOrientation } from "../../sim/geometry.ts";
import { fits, moved, type Piece, turned } from "../../sim/piece.ts";
import type { Kicks, Turned } from "../../sim/rules.ts";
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

export const SPAWN_Y = 20;

/** In the middle, or just left of it. */
export function spawnX(width: number): number {
  return width - 1 >> 1;
}

/** SRS's names for orientations 0 to 3, which count counterclockwise. */
const STATES = "0L2R";

type KickTable = Readonly<Record<string, readonly FlatCell[] | undefined>>;

/** Clockwise turns. The reverse of each takes the negated list. */
const QUARTER_KICKS: KickTable = {
  "0R": [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  "R2": [[1, 0], [1, -1], [0, 2], [1, 2]],
  "2L": [[1, 0], [1, 1], [0, -2], [1, -2]],
  "L0": [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
};

const I_QUARTER_KICKS: KickTable = {
  "0R": [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  "R2": [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  "2L": [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  "L0": [[1, 0], [-2, 0], [1, -2], [-2, 1]],
};

/** SRS+ has the I kick alike to the left and to the right. These are the turns to and from R, which L's mirror. */
const I_KICKS_BY_R: KickTable = {
  "0R": [[1, 0], [-2, 0], [-2, -1], [1, 2]],
  "R0": [[-1, 0], [2, 0], [-1, -2], [2, 1]],
  "R2": [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  "2R": [[-2, 0], [1, 0], [-2, 1], [1, -2]],
};

const EVEN_I_KICKS: KickTable = Object.fromEntries(
  Object.entries(I_KICKS_BY_R).flatMap(([states, kicks]) => [
    [states, kicks],
    [states.replace("R", "L"), kicks!.map(([x, y]): FlatCell => [0 - x, y])],
  ]),
);

const HALF_KICKS: KickTable = {
  "02": [[0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  "20": [[0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  "RL": [[1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  "LR": [[-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
};

export const LAST_QUARTER_KICK = 4;

function kicksOf(iTable: KickTable, shape: string, orientation: number, turn: Turn): readonly FlatCell[] {
  const from = STATES[orientation], to = STATES[turnOrientation(orientation, turn)];
  if (turn === "flip") return [[0, 0], ...HALF_KICKS[from + to]!.slice(0, shape === "I" ? 1 : undefined)];
  const table = shape === "I" ? iTable : QUARTER_KICKS;
  return [[0, 0], ...table[from + to] ?? table[to + from]!.map(([x, y]): FlatCell => [0 - x, 0 - y])];
}

export const KICK_SYSTEMS: Readonly<Record<"srs" | "srs+", Kicks>> = {
  "srs": (shape, orientation, turn) => kicksOf(I_QUARTER_KICKS, shape, orientation, turn),
  "srs+": (shape, orientation, turn) => kicksOf(EVEN_I_KICKS, shape, orientation, turn),
};

export function turnWithKicks(system: Kicks, well: Well, from: Piece, turn: Turn): Turned {
  const piece = turned(from, SRS_SHAPES[from.shape], turn);
  const kicks = system(from.shape, from.orientation, turn);
  const kick = Math.max(0, kicks.findIndex(([dx, dy]) => fits(well, moved(piece, dx, dy, 0))));
  return { piece: moved(piece, ...kicks[kick], 0), kick };
}
