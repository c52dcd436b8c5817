/** What the settings file may hold. Any part of it may be left out. */
import * as v from "valibot";
import { PAD_BUTTONS } from "../../../app/controls/gamepads.ts";
import { type Field, FIELDS, type FieldSection } from "../../../app/settings/fields.ts";
import { readLanguage } from "../../../app/settings/language.ts";
import {
  DEFAULT_SETTINGS,
  LONGEST_NAME,
  MOST_SERVERS,
  OWN_HANDLING_SECTIONS,
  SEAT_CHOICES,
  SEAT_LIMITS,
} from "../../../app/settings/settings.ts";
import { MOST_RULE_SETS, readRuleSet, writeRuleSet } from "../../../app/settings/rule_sets.ts";
import { readAddress } from "../../../net/link.ts";
import { findName } from "../../../record/bad_input.ts";
import { chooseValue } from "../../../record/choice.ts";
import { check, fields, listOf, mustBe, readBy, type Schema, TEXT, whole } from "../../../record/schema.ts";
import { clipped, oneLine } from "../../../record/text.ts";
import { CODE_OF_KEY } from "../glfw_keys.ts";
import { isTable, type Path, valueAt } from "./tables.ts";

export const SETTINGS_FORMAT = 1;

const KEY_NAMES = [
  ...CODE_OF_KEY.values(),
  ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  ...[1, 2].flatMap((pad) => PAD_BUTTONS.map((button) => `Pad${pad}${button}`)),
];

const KEYS = v.pipe(
  readBy((keys): unknown => [keys].flat()),
  listOf(readBy((name) => findName("key", name, KEY_NAMES, "keys are named like KeyA, ArrowUp and Pad1A"))),
);

const NOT_UTF_8 = "has a letter that is not UTF-8; save the file as UTF-8";

const NAME = v.pipe(
  TEXT,
  v.check((name) => !name.includes("\ufffd"), NOT_UTF_8),
  v.check((name) => clipped(name, LONGEST_NAME) === name, mustBe(`up to ${LONGEST_NAME} characters`)),
  v.normalize(),
);

const COMMAND = v.pipe(
  TEXT,
  v.check((command) => !command.includes("\ufffd"), NOT_UTF_8),
  // In double quotes, the "\t" of "C:\tools" is a tab.
  v.check((command) => command === oneLine(command), "must be one line; put a path with \\ in 'single quotes'"),
  v.trim(),
);

const SEAT_COUNT = mustBe(`a list of ${SEAT_LIMITS.min} to ${SEAT_LIMITS.max} seats`);
const SEATS = v.pipe(
  v.array(readBy((seat) => findName("seat", seat, SEAT_CHOICES)), SEAT_COUNT),
  v.minLength(SEAT_LIMITS.min, SEAT_COUNT),
  v.maxLength(SEAT_LIMITS.max, SEAT_COUNT),
  v.check(
    (seats) => seats.filter((seat) => seat === "keys").length <= SEAT_LIMITS.onKeys,
    `at most ${SEAT_LIMITS.onKeys} seats can be "keys"`,
  ),
);

const RACE_SEATS = v.pipe(SEATS, v.check((seats) => !seats.includes("engine"), 'only versus has a seat for "engine"'));

const SERVERS = v.pipe(
  listOf(
    v.pipe(
      TEXT,
      v.check((address) => readAddress(address) !== undefined, mustBe("a web address")),
      v.transform(readAddress),
    ),
  ),
  v.maxLength(MOST_SERVERS, mustBe(`a list of up to ${MOST_SERVERS} addresses`)),
);

const RULE_SETS = v.pipe(
  listOf(readBy((line) => writeRuleSet(readRuleSet(check(TEXT, line))))),
  v.maxLength(MOST_RULE_SETS, mustBe(`a list of up to ${MOST_RULE_SETS} sets`)),
);

function fieldSchema(field: Field): Schema<unknown> {
  if ("choices" in field || !field.word) return readBy((value) => chooseValue(field, value));
  const { min, max, word } = field, message = mustBe(`a whole number from ${min} to ${max} or "${word}"`);
  const number = v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  return v.message(v.union([number, v.pipe(v.string(), v.toLowerCase(), v.value(word))]), message);
}

export function fieldAt([section, name]: Path): Field | undefined {
  const shared = OWN_HANDLING_SECTIONS.some((own) => own === section) ? "handling" : section as FieldSection;
  return valueAt(FIELDS, [shared, name]) as Field | undefined;
}

function valueSchema(path: Path): Schema<unknown> {
  const field = fieldAt(path);
  if (field) return fieldSchema(field);
  if (path[1] === "language") return readBy(readLanguage);
  const format = whole({ min: 1, max: SETTINGS_FORMAT });
  const seats = path[1] === "race" ? RACE_SEATS : SEATS;
  return { format, keys: KEYS, seats, engine: COMMAND, rules: RULE_SETS, online: SERVERS }[path[0]] ?? NAME;
}

/** Takes whatever has the shape of `example`. */
function schemaLike(example: unknown, path: Path): Schema<unknown> {
  if (!isTable(example)) return valueSchema(path);
  const entries = Object.entries(example).map(([name, part]) => [name, v.optional(schemaLike(part, [...path, name]))]);
  return v.pipe(
    v.custom<unknown>(isTable, `must be a table, written [${path.join(".")}]`),
    fields(Object.fromEntries(entries)),
  );
}

const OWN_HANDLINGS = Object.fromEntries(OWN_HANDLING_SECTIONS.map((section) => [section, DEFAULT_SETTINGS.handling]));

const FULLEST_FILE = { format: 1, ...DEFAULT_SETTINGS, ...OWN_HANDLINGS };

export const SETTINGS: Schema<unknown> = schemaLike(FULLEST_FILE, []);

export function isSetting(path: Path): boolean {
  return valueAt(FULLEST_FILE, path) !== undefined;
}
