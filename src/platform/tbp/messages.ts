/** The messages of the Tetris Bot Protocol, and how a line from outside is checked. */
import * as v from "valibot";
import { FACINGS, type TbpLocation, type TbpMove } from "../../bots/tbp/location.ts";
import { SRS_SHAPES } from "../../modes/parts/srs.ts";
import { BadInput, quote } from "../../record/bad_input.ts";
import { check, listOf, mustBe, type Schema, SWITCH, TEXT, whole } from "../../record/schema.ts";

export const BOARD = { width: 10, depth: 1, height: 40 } as const;

/** Windfall's own feature: a bot that lists it is told, in `suggest`, what the protocol leaves out. */
export const SITUATION_FEATURE = "windfall_situation";

/** Unknown attributes are ignored, as the protocol asks. */
function attributes<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, string>>> {
  const object = v.object(entries, (issue) => issue.path ? "is missing" : mustBe("an object")(issue));
  return object as Schema<v.InferOutput<typeof object>>;
}

function oneOf<Word extends string>(words: readonly Word[]): Schema<Word> {
  return v.picklist(words, mustBe(`one of ${words.join(", ")}`));
}

function exactly<T>(count: number, what: string, item: Schema<T>): Schema<T[]> {
  return v.pipe(listOf(item), v.length(count, mustBe(`a list of ${count} ${what}`)));
}

const PIECE = oneOf(Object.keys(SRS_SHAPES));
const COUNT = whole({ min: 0, max: 1_000_000 });
const COORDINATE: Schema<number> = v.pipe(v.number(mustBe("a whole number")), v.integer(mustBe("a whole number")));
const CELL = v.nullable(v.string(mustBe("null or a letter")));

const LOCATION: Schema<TbpLocation> = attributes({
  type: PIECE,
  orientation: oneOf(FACINGS),
  x: COORDINATE,
  y: COORDINATE,
});
const MOVE: Schema<TbpMove> = attributes({
  location: LOCATION,
  spin: v.optional(oneOf(["none", "mini", "full"] as const), "none"),
});

const TO_BOT = {
  rules: attributes({}),
  start: attributes({
    hold: v.nullish(PIECE),
    queue: listOf(PIECE),
    combo: v.optional(COUNT, 0),
    back_to_back: v.optional(SWITCH, false),
    randomizer: v.optional(v.unknown()),
    board: exactly(BOARD.height, "rows", exactly(BOARD.width, "cells", CELL)),
  }),
  suggest: attributes({
    situation: v.optional(attributes({ location: LOCATION, rows_lost: COUNT, may_hold: SWITCH, incoming_rows: COUNT })),
  }),
  play: attributes({ move: MOVE }),
  new_piece: attributes({ piece: PIECE }),
  stop: attributes({}),
  quit: attributes({}),
};

const FROM_BOT = {
  info: attributes({ features: v.fallback(v.array(v.unknown()), []) }),
  ready: attributes({}),
  error: attributes({ reason: v.optional(TEXT) }),
  suggestion: attributes({ moves: listOf(MOVE) }),
};

type Schemas = Record<string, Schema<unknown>>;
type MessageOf<Known extends Schemas> = { [Type in keyof Known]: { type: Type } & v.InferOutput<Known[Type]> }[
  keyof Known
];

export type ToBot = MessageOf<typeof TO_BOT>;
export type FromBot = MessageOf<typeof FROM_BOT>;

function parsed(line: string): { type?: unknown } | null {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** Undefined for what is to be ignored: a blank line, or a type that is not known. */
function readMessage<Known extends Schemas>(known: Known, line: string): MessageOf<Known> | undefined {
  const text = line.trim();
  if (text === "") return undefined;
  const message = parsed(text), type = message?.type;
  if (typeof type !== "string") throw new BadInput(`${quote(text)} is not a JSON object with a "type"`);
  return Object.hasOwn(known, type)
    ? { ...check(known[type], message, type) as object, type } as MessageOf<Known>
    : undefined;
}

export function readToBot(line: string): ToBot | undefined {
  return readMessage(TO_BOT, line);
}

export function readFromBot(line: string): FromBot | undefined {
  return readMessage(FROM_BOT, line);
}
