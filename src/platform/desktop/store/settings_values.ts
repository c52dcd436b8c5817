/** What each line of the settings file may hold. */
import { PAD_BUTTONS } from "../../../app/controls/gamepads.ts";
import { type Field, FIELDS, type FieldSection } from "../../../app/settings/fields.ts";
import { LONGEST_NAME, SEAT_CHOICES, SEAT_LIMITS } from "../../../app/settings/settings.ts";
import { BadInput, findName, refusal } from "../../../record/bad_input.ts";
import { chooseValue } from "../../../record/choice.ts";
import { CODE_OF_KEY } from "../window/glfw_keys.ts";
import type { Path } from "./toml_lines.ts";

const KEY_NAMES = [
  ...CODE_OF_KEY.values(),
  ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  ...[1, 2].flatMap((pad) => PAD_BUTTONS.map((button) => `Pad${pad}${button}`)),
];

export function fieldAt([section, key]: Path): Field | undefined {
  return (FIELDS[section.replace(/\d$/, "") as FieldSection] as Record<string, Field> | undefined)?.[key];
}

/** Runs `read`, and rewords any refusal. */
function reworded<T>(read: () => T, from: RegExp, to: string): T {
  try {
    return read();
  } catch (error) {
    throw new BadInput((error as Error).message.replace(from, to));
  }
}

function readKeyName(name: unknown): string {
  const hint = "; keys are named like KeyA, ArrowUp and Pad1A";
  return reworded(() => findName("key", name, KEY_NAMES), /; allowed: [^;]*$/, hint);
}

function readField(field: Field, value: unknown): unknown {
  if (typeof value === "string" && value.toLowerCase() === field.word) return field.word;
  return reworded(
    () => chooseValue({ default: 0, ...field }, value),
    /, not /,
    field.word ? ` or "${field.word}"$&` : "$&",
  );
}

function readSeats(value: unknown): string[] {
  const { min, max, onKeys } = SEAT_LIMITS;
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    throw new BadInput(refusal(`a list of ${min} to ${max} seats`, value));
  }
  const seats = value.map((seat) => findName("seat", seat, SEAT_CHOICES));
  if (seats.filter((seat) => seat === "keys").length > onKeys) {
    throw new BadInput(`at most ${onKeys} seats can be "keys"`);
  }
  return seats;
}

/** The value of the setting at `path`. Throws `BadInput` if it is not allowed. */
export function readValue(path: Path, value: unknown): unknown {
  const field = fieldAt(path);
  if (field) return readField(field, value);
  if (path[0] === "seats") return readSeats(value);
  if (path[0] === "keys") return [value].flat().map(readKeyName);
  if (typeof value === "string" && [...value].length <= LONGEST_NAME) return value;
  throw new BadInput(refusal(`text in quotes, of up to ${LONGEST_NAME} characters`, value));
}
