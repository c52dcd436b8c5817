/** Checks a stage's file, which docs/journey.md describes. */
import * as v from "valibot";
import { STRONGEST } from "../bots/strengths.ts";
import { FRUITS } from "../modes/parts/fruit_runs.ts";
import { BadInput, findName, within } from "../record/bad_input.ts";
import { readGame } from "../record/read.ts";
import { readPlayer } from "../record/read_player.ts";
import { check, fields, listOf, OBJECT, readBy, reading, type Schema, TEXT, whole } from "../record/schema.ts";
import { GOAL_KINDS, type StageGoal, takesCount } from "./goals.ts";
import { underHouseRules } from "./house_rules.ts";
import { type JourneyStage, MEASURES } from "./stage.ts";
import { readTaps } from "./taps.ts";

const COUNT = whole({ min: 1, max: 100_000 });
const SIDE = whole({ min: 4, max: 20 });

function oneOf<Name extends string>(what: string, names: readonly Name[]): Schema<Name> {
  return readBy((name) => findName(what, name, names));
}

const FRUIT = oneOf("fruit", [...FRUITS]);

const GOAL: Schema<StageGoal> = v.pipe(
  fields({ kind: oneOf("goal", GOAL_KINDS), count: v.optional(COUNT), fruit: v.optional(FRUIT) }),
  reading(({ kind, count = 0, fruit }) => {
    if (takesCount(kind) === count > 0) return { kind, count, fruit };
    throw new BadInput(`${kind} ${count > 0 ? "takes no" : "needs a"} count`);
  }),
);

const STAGE = fields({
  game: OBJECT,
  houseRules: v.optional(
    fields({
      well: v.optional(v.strictTuple([SIDE, SIDE], "must be [width, height]")),
      fruits: v.optional(TEXT),
      shapes: v.optional(listOf(TEXT)),
      stonesEvery: v.optional(COUNT),
    }),
    {},
  ),
  players: v.optional(listOf(v.unknown()), []),
  goals: listOf(GOAL),
  pieces: v.optional(COUNT),
  stars: fields({ by: oneOf("measure", MEASURES), two: COUNT, three: COUNT }),
  rival: v.optional(fields({
    fruit: FRUIT,
    strength: whole({ min: 1, max: STRONGEST }),
    manner: v.partial(v.strictObject({ reactionMs: COUNT, pressMs: COUNT, slips: v.number() })),
  })),
  coached: v.optional(whole({ min: 0, max: 100 }), 0),
  solution: v.optional(listOf(TEXT), []),
});

export function readStage(id: string, json: unknown): JourneyStage {
  return within(`stage ${id}`, () => {
    const { game: file, houseRules, players: entries, solution, ...stage } = check(STAGE, json);
    const plain = within("game", () => readGame(file)), rules = underHouseRules(plain.rules, houseRules);
    // Read apart from the game, as a board must fit the stage's own well. A queue may hold any fruit.
    const players = entries.map((entry, seat) => readPlayer({ ...rules, fruits: plain.rules.fruits }, seat, entry));
    const inputs = solution.flatMap((taps, seat) => readTaps(rules, seat, taps)).sort((a, b) => a.ms - b.ms);
    return { ...stage, id, stonesEvery: houseRules.stonesEvery, game: { ...plain, rules, players }, solution: inputs };
  });
}
