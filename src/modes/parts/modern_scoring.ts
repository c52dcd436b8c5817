/** Spins, back-to-back, combos and emptied boards: their points and their attack. */
import { orientCell } from "../../sim/geometry.ts";
import { isHardClear } from "../../sim/lock.ts";
import { fits, moved, type Piece } from "../../sim/piece.ts";
import type { Award, Clear, LastTurn, Rules, Spin, Spinners } from "../../sim/rules.ts";
import type { Player } from "../../sim/state.ts";
import { isFree, stackHeight, type Well } from "../../sim/well.ts";
import { LAST_QUARTER_KICK } from "./srs.ts";

/** Points and attack, by the number of rows. */
const CLEARS: Record<Spin, readonly (readonly [points: number, attack: number])[]> = {
  none: [[0, 0], [100, 0], [300, 1], [500, 2], [800, 4]],
  mini: [[100, 0], [200, 0], [400, 1]],
  full: [[400, 0], [800, 2], [1200, 4], [1600, 6]],
};
const EMPTIED_POINTS = [0, 800, 1200, 1800, 2000];
const EMPTIED_ATTACK = 10;
const COMBO_POINTS = 50;
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/** The entry at `index`, or the last if the table ends sooner. */
function upTo<T>(table: readonly T[], index: number): T {
  return table[Math.min(index, table.length - 1)];
}

function judgeTSpin(well: Well, piece: Piece, { turn, kick }: LastTurn): Spin {
  if (piece.shape !== "T") return "none";
  const filledCorners = (side: number): number =>
    [-1, 1].filter((across) => {
      const [x, y] = orientCell([across, side, 0], piece.orientation, [0, 0, 0]);
      return !isFree(well, piece.x + x, piece.y + y, 0);
    }).length;
  const besidePoint = filledCorners(1);
  if (besidePoint + filledCorners(-1) < 3) return "none";
  return besidePoint === 2 || (turn !== "flip" && kick === LAST_QUARTER_KICK) ? "full" : "mini";
}

/** Any shape but the T has spun if it can then move neither sideways nor up. */
function judgeAnySpin(well: Well, piece: Piece, last: LastTurn): Spin {
  if (piece.shape === "T") return judgeTSpin(well, piece, last);
  return [[-1, 0], [1, 0], [0, 1]].some(([dx, dy]) => fits(well, moved(piece, dx, dy, 0))) ? "none" : "full";
}

export const SPIN_JUDGES: Readonly<Record<Spinners, Rules["spin"]>> = {
  t: judgeTSpin,
  all: judgeAnySpin,
  none: () => "none",
};

export function modernAward(player: Pick<Player, "well" | "level" | "combo" | "lastClearHard">, clear: Clear): Award {
  const rows = clear.marks.layers.length;
  const [base, attack] = CLEARS[clear.spin][rows] ?? upTo(CLEARS[clear.spin === "none" ? "none" : "full"], rows);
  if (rows === 0) return { points: base * player.level, attack };
  const backToBack = player.lastClearHard && isHardClear(clear);
  const emptied = stackHeight(player.well) === 0;
  const points = (backToBack ? base * 3 / 2 : base) + COMBO_POINTS * player.combo +
    (emptied ? upTo(EMPTIED_POINTS, rows) : 0);
  return {
    points: points * player.level,
    attack: attack + (backToBack ? 1 : 0) + upTo(COMBO_ATTACK, player.combo) + (emptied ? EMPTIED_ATTACK : 0),
    backToBack,
  };
}
