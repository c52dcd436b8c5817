/** The rules that Marathon, Sprint, Ultra and Dig share. */
import { TICK_US } from "../../sim/fall.ts";
import { canFall, fits, moved, pieceAt } from "../../sim/piece.ts";
import { shuffled } from "../../sim/random.ts";
import type { Rules } from "../../sim/rules.ts";
import { markFullLayers } from "./full_layers.ts";
import { judgeSpin, modernAward } from "./modern_scoring.ts";
import { SPAWN, SRS_SHAPES, turnWithKicks } from "./srs.ts";

/** (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, for levels 1 to 19. */
// deno-fmt-ignore
const ROW_US = [
  1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976,
  28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824,
];

export function modernRules(level: number): Rules {
  return {
    size: { width: 10, depth: 1, height: 40 },
    visibleHeight: 20,
    startLevel: () => level,
    actions: ["left", "right", "soft", "hard", "ccw", "cw", "flip", "hold"],
    shapes: SRS_SHAPES,
    fruits: "",
    previews: 5,
    deal: (random) => shuffled(random, Object.values(SRS_SHAPES)),
    place(well, shape, paint) {
      const piece = pieceAt(shape, paint, [SPAWN.x, SPAWN.y, 0], 0);
      return fits(well, piece) && canFall(well, piece) ? moved(piece, 0, -1, 0) : piece;
    },
    mayStart: fits,
    turn: turnWithKicks,
    rowUs: (level) => ROW_US[level - 1] ?? 0,
    softTickUs: (_rowUs, { softFactor }) => softFactor === "instant" ? Infinity : softFactor * TICK_US,
    lockDelay: { ms: 500, restarts: 15 },
    fineHandling: true,
    dropPoints: { soft: 1, hard: 2 },
    mark: markFullLayers,
    clearMs: 0,
    spin: judgeSpin,
    award: modernAward,
    levelsGained: () => 0,
    garbageWait: { ms: 500, rowsAtOnce: 8 },
  };
}
