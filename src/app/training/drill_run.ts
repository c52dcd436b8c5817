/** One visit to a finesse drill: its targets in turn, and how they have gone. */
import type { Piece } from "../../sim/piece.ts";
import { createRandom } from "../../sim/random.ts";
import type { Drill } from "../../training/drills.ts";
import { dealTargets, type PieceTry } from "../../training/finesse_drill.ts";
import { trainingGame } from "../../training/training_game.ts";
import type { History } from "../history.ts";
import { addToRecord, NO_TRIES, RECORD_OF, storedRecord, type SuccessRate, withTry } from "./records.ts";

/** Each write waits for the disk, so they are not made for every piece. */
const STORE_EVERY = 25;

export interface DrillRun {
  readonly drill: Drill;
  readonly seed: number;
  /** The one in hand, and then at least as many as there are previews. */
  readonly targets: Piece[];
  /** Of targets, which succeed only at the first try. */
  rate: SuccessRate;
  unstored: SuccessRate;
  streak: number;
  bestStreak: number;
  /** The last try at the target in hand. */
  missed?: PieceTry;
  /** Over all tries. */
  readonly spent: { ms: number; pieces: number; presses: number; faults: number };
  topUp(): void;
}

export function startDrillRun(history: History, drill: Drill, seed: number): DrillRun {
  const { rules } = trainingGame(seed, []), random = createRandom(seed, 4), targets: Piece[] = [];
  function topUp(): void {
    while (targets.length <= rules.previews) targets.push(...dealTargets(rules, drill, random));
  }
  topUp();
  const { bestStreak } = storedRecord(history, RECORD_OF.drill(drill.id));
  const spent = { ms: 0, pieces: 0, presses: 0, faults: 0 };
  return { drill, seed, targets, rate: NO_TRIES, unstored: NO_TRIES, streak: 0, bestStreak, spent, topUp };
}

export function storeDrillRun(history: History, run: DrillRun): void {
  if (run.unstored.tries > 0) addToRecord(history, RECORD_OF.drill(run.drill.id), run.unstored, run.bestStreak);
  run.unstored = NO_TRIES;
}

/** Only a clean try moves on to the next target. */
export function countTry(history: History, run: DrillRun, tried: PieceTry, ms: number): void {
  const isClean = tried.verdict === "clean", { spent } = run;
  if (!run.missed) {
    run.rate = withTry(run.rate, isClean);
    run.unstored = withTry(run.unstored, isClean);
    run.streak = isClean ? run.streak + 1 : 0;
    run.bestStreak = Math.max(run.bestStreak, run.streak);
  }
  spent.ms += ms;
  spent.pieces++;
  spent.presses += tried.presses + 1;
  spent.faults += Number(!isClean);
  run.missed = isClean ? undefined : tried;
  if (isClean) run.targets.shift();
  run.topUp();
  if (run.unstored.tries >= STORE_EVERY) storeDrillRun(history, run);
}
