/** Checks one entry of a game file's `players` against the mode's rules. */
import * as v from "valibot";
import type { Input } from "../sim/actions.ts";
import type { Cell } from "../sim/geometry.ts";
import { DEFAULT_HANDLING, type Handling, HANDLING_RANGES } from "../sim/handling.ts";
import type { Rules } from "../sim/rules.ts";
import type { Ordered, PlayerSetup } from "../sim/start.ts";
import { BadInput, findName, quote, wholeNumber, within } from "./bad_input.ts";
import { readBoard } from "./board_text.ts";
import { LIMITS } from "./game.ts";
import { INPUT_LIST, readInputs } from "./read_inputs.ts";
import { check, fields, listOf, readBy, reading, type Schema, SWITCH, TEXT, whole } from "./schema.ts";

const FARTHEST = { min: -1000, max: 1000 };

function readSoftFactor(value: unknown): Handling["softFactor"] {
  if (typeof value === "string" && value.toLowerCase() === "instant") return "instant";
  const { min, max } = HANDLING_RANGES.softFactor;
  return within('unless "instant"', () => wholeNumber(value, min, max));
}

export const HANDLING: Schema<Handling> = fields({
  das: v.optional(whole(HANDLING_RANGES.das), DEFAULT_HANDLING.das),
  arr: v.optional(whole(HANDLING_RANGES.arr), DEFAULT_HANDLING.arr),
  softFactor: v.optional(readBy(readSoftFactor), DEFAULT_HANDLING.softFactor),
  dasCut: v.optional(whole(HANDLING_RANGES.dasCut), DEFAULT_HANDLING.dasCut),
  initialTurn: v.optional(SWITCH, DEFAULT_HANDLING.initialTurn),
  initialHold: v.optional(SWITCH, DEFAULT_HANDLING.initialHold),
  softGuard: v.optional(SWITCH, DEFAULT_HANDLING.softGuard),
  hardGuard: v.optional(whole(HANDLING_RANGES.hardGuard), DEFAULT_HANDLING.hardGuard),
});

function readOrigin(rules: Rules, at: readonly number[]): Cell {
  const flat = rules.size.depth === 1;
  if (at.length !== (flat ? 2 : 3)) throw new BadInput(`must be ${flat ? "[x, y]" : "[x, y, z]"}, not ${quote(at)}`);
  return [at[0], at[1], at[2] ?? 0];
}

function readFruits(rules: Rules, shape: string, fruits: string): string {
  if (!rules.fruits) throw new BadInput("this mode has no fruit; leave the field out");
  const count = rules.shapes[shape].forms[0].cells.length;
  if (fruits.length === count && [...fruits.toLowerCase()].every((letter) => rules.fruits.includes(letter))) {
    return fruits.toLowerCase();
  }
  throw new BadInput(`must be ${count} of the letters ${rules.fruits}, not ${quote(fruits)}`);
}

function orderedPiece(rules: Rules): Schema<Ordered> {
  const shapeName = readBy((name) => findName("shape", name, Object.keys(rules.shapes)));
  const bare = v.pipe(shapeName, v.transform((shape): Ordered => ({ shape })));
  const full = v.pipe(
    fields({
      shape: shapeName,
      at: v.optional(v.pipe(listOf(whole(FARTHEST)), reading((at) => readOrigin(rules, at)))),
      turns: v.optional(whole({ min: 0, max: FARTHEST.max }), 0),
      fruits: v.optional(TEXT),
    }),
    reading(({ shape, at, turns, fruits }): Ordered => {
      if (turns > 0 && !at) throw new BadInput('turns: needs "at" too, or the mode chooses the orientation');
      const paint = fruits === undefined ? undefined : within("fruits", () => readFruits(rules, shape, fruits));
      return { shape, paint, pose: at && { at, orientation: turns % 4 } };
    }),
  );
  return v.lazy((input) => typeof input === "object" ? full : bare);
}

function heldUnder(rules: Rules, { shape, paint, pose }: Ordered): PlayerSetup["hold"] {
  if (!rules.actions.includes("hold")) throw new BadInput("these rules have no hold; leave the field out");
  if (pose) throw new BadInput("at: a held piece is placed by the mode; leave the field out");
  return { shape, paint };
}

/** The queue is part of the state, so every snapshot and hash pays for its length. */
function withinQueueLimit(queue: unknown): unknown {
  if (!Array.isArray(queue) || queue.length <= LIMITS.queue) return queue;
  throw new BadInput(`holds ${queue.length} pieces; the limit is ${LIMITS.queue}`);
}

export interface PlayerEntry extends PlayerSetup {
  readonly inputs: readonly Input[];
}

export function readPlayer(rules: Rules, seat: number, json: unknown): PlayerEntry {
  const path = `players[${seat}]`;
  const schema = fields({
    board: v.optional(v.pipe(listOf(TEXT), reading((layers) => readBoard(rules.size, layers)))),
    queue: v.optional(v.pipe(readBy(withinQueueLimit), listOf(orderedPiece(rules)))),
    hold: v.optional(v.pipe(orderedPiece(rules), reading((ordered) => heldUnder(rules, ordered)))),
    handling: v.optional(HANDLING),
    inputs: INPUT_LIST,
  });
  const { inputs: entries, ...setup } = check(schema, json, path);
  return { ...setup, inputs: readInputs(rules, seat, entries, `${path}.inputs`) };
}
