/** Checks a game file's `puzzle` against the mode's rules. */
import * as v from "valibot";
import type { Rules } from "../sim/rules.ts";
import { BadInput } from "./bad_input.ts";
import { LIMITS } from "./game.ts";
import { readLine } from "./limits.ts";
import type { Puzzle, PuzzleGoal } from "./puzzle.ts";
import { INPUT_LIST, readInputs } from "./read_inputs.ts";
import { HANDLING } from "./read_player.ts";
import { check, fields, readBy, reading, type Schema, SWITCH, whole } from "./schema.ts";

const COUNT = whole({ min: 1, max: LIMITS.queue });

const GOAL: Schema<PuzzleGoal> = fields({
  pieces: COUNT,
  lines: v.optional(COUNT),
  chain: v.optional(COUNT),
  tSpin: v.optional(whole({ min: 1, max: 3 })),
  empty: v.optional(SWITCH),
});

function possibleUnder(rules: Rules, goal: PuzzleGoal): PuzzleGoal {
  if (goal.chain && !rules.fruits) throw new BadInput("chain: this mode has no fruit, and so no chains");
  if (goal.tSpin && !rules.spin) throw new BadInput("tSpin: only modern rules have T-spins");
  if (goal.lines || goal.chain || goal.tSpin || goal.empty) return goal;
  throw new BadInput("asks for nothing; give one or more of lines, chain, tSpin, empty");
}

export function readPuzzle(rules: Rules, json: unknown): Puzzle {
  const schema = fields({
    title: readBy((text) => readLine(text, LIMITS.title)),
    lesson: readBy((text) => readLine(text, LIMITS.lesson)),
    goal: v.pipe(GOAL, reading((goal) => possibleUnder(rules, goal))),
    solution: INPUT_LIST,
    handling: v.optional(HANDLING),
  });
  const { solution, ...puzzle } = check(schema, json, "puzzle");
  return { ...puzzle, solution: readInputs(rules, 0, solution, "puzzle.solution") };
}
