/** The rules that the modern modes share. */
import { TICK_US } from "../../sim/fall.ts";
import { canFall, fits, moved, pieceAt } from "../../sim/piece.ts";
import { pick, shuffled } from "../../sim/random.ts";
import type { Rules } from "../../sim/rules.ts";
import { defaultsOf } from "../mode.ts";
import { CUSTOM_OPTIONS, type CustomRules, GARBAGE_OPTIONS, garbageRules } from "./custom.ts";
import { markFullLayers } from "./full_layers.ts";
import { modernAward, SPIN_JUDGES } from "./modern_scoring.ts";
import { KICK_SYSTEMS, SPAWN_Y, spawnX, SRS_SHAPES, turnWithKicks } from "./srs.ts";

/** (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, for levels 1 to 19. */
// deno-fmt-ignore
const ROW_US = [
  1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976,
  28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824,
];

const SHAPES = Object.values(SRS_SHAPES);

const DEALERS: Readonly<Record<CustomRules["randomizer"], Rules["deal"]>> = {
  bag7: (random) => shuffled(random, SHAPES),
  bag14: (random) => shuffled(random, [...SHAPES, ...SHAPES]),
  random: (random) => [pick(random, SHAPES)],
};

export const LOCK_RESTARTS = 15;

export function modernRules(level: number, custom: CustomRules = defaultsOf(CUSTOM_OPTIONS)): Rules {
  const { previews, hold, width, randomizer, rotation, spins, lockDelay } = custom, kicks = KICK_SYSTEMS[rotation];
  return {
    size: { width, depth: 1, height: 40 },
    visibleHeight: 20,
    startLevel: () => level,
    actions: ["left", "right", "soft", "hard", "ccw", "cw", "flip", ...hold ? ["hold"] as const : []],
    shapes: SRS_SHAPES,
    fruits: "",
    previews,
    deal: DEALERS[randomizer],
    place(well, shape, paint) {
      const piece = pieceAt(shape, paint, [spawnX(width), SPAWN_Y, 0], 0);
      return fits(well, piece) && canFall(well, piece) ? moved(piece, 0, -1, 0) : piece;
    },
    mayStart: fits,
    turn: (well, piece, turn) => turnWithKicks(kicks, well, piece, turn),
    turning: { kicks, spinners: spins },
    rowUs: (level) => ROW_US[level - 1] ?? 0,
    softTickUs: (_rowUs, { softFactor }) => softFactor === "instant" ? Infinity : softFactor * TICK_US,
    lockDelay: { ms: () => lockDelay, restarts: LOCK_RESTARTS },
    fineHandling: true,
    dropPoints: { soft: 1, hard: 2 },
    mark: markFullLayers,
    clearMs: 0,
    spin: SPIN_JUDGES[spins],
    award: modernAward,
    levelsGained: () => 0,
    ...garbageRules(defaultsOf(GARBAGE_OPTIONS)),
  };
}
