/** Settings to and from commented TOML. */
import { parse, stringify, TomlError } from "smol-toml";
import type { Scheme } from "../../app/controls/bindings.ts";
import { PAD_BUTTONS } from "../../app/controls/gamepads.ts";
import { type Field, FIELDS, type FieldSection } from "../../app/settings/fields.ts";
import { SCHEME_TITLES, schemesBeside } from "../../app/settings/rebind.ts";
import { DEFAULT_SETTINGS, LONGEST_NAME, type Settings } from "../../app/settings/settings.ts";
import { BadInput, findName, quote, unknownName } from "../../record/bad_input.ts";
import { chooseValue } from "../../record/choice.ts";
import { CODE_OF_KEY } from "../window/glfw_keys.ts";
import { lineOf, withLine } from "./toml_lines.ts";

export const SETTINGS_FORMAT = 1;

/** With more broken lines than this, it is not a settings file with mistakes in it. */
const MOST_BROKEN_LINES = 20;

const KEY_NAMES = [
  ...CODE_OF_KEY.values(),
  ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  ...[1, 2].flatMap((pad) => PAD_BUTTONS.map((button) => `Pad${pad}${button}`)),
];

type Table = Record<string, unknown>;

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** Every table that holds values, by its name in the file. */
function tablesOf({ keys, ...rest }: Settings): [name: string, table: Table][] {
  return [...Object.entries(rest), ...Object.entries(keys).map(([scheme, table]) => [`keys.${scheme}`, table])] as [
    string,
    Table,
  ][];
}

function fieldAt(table: string, key: string): Field | undefined {
  return (FIELDS[table as FieldSection] as Record<string, Field> | undefined)?.[key];
}

function readKeyName(name: unknown): string {
  try {
    return findName("key", name, KEY_NAMES);
  } catch (error) {
    throw new BadInput(
      (error as Error).message.replace(/; allowed.*/, "; keys are named like KeyA, ArrowUp and Pad1A"),
    );
  }
}

function readValue(table: string, key: string, value: unknown): unknown {
  const field = fieldAt(table, key);
  if (field) {
    return String(value).toLowerCase() === field.word ? field.word : chooseValue({ default: 0, ...field }, value);
  }
  if (table.startsWith("keys.")) return [value].flat().map(readKeyName);
  if (typeof value === "string" && [...value].length <= LONGEST_NAME) return value;
  throw new BadInput(`must be text of up to ${LONGEST_NAME} characters, not ${quote(value)}`);
}

/** Parses what it can, blanking each line that is not TOML. Undefined if too little of it is. */
function parseAround(lines: string[], problems: string[]): Table | undefined {
  for (let broken = 0; broken <= MOST_BROKEN_LINES; broken++) {
    try {
      const parsed = parse(lines.join("\n"));
      return broken > 0 && Object.keys(parsed).length === 0 ? undefined : parsed;
    } catch (error) {
      if (!(error instanceof TomlError)) return undefined;
      // An unclosed list is noticed only on a later line, which is not the one at fault.
      const count = (line: string, mark: string): number => line.split("#")[0].split(mark).length;
      const unclosed = lines.slice(0, error.line).findLastIndex((line) => count(line, "[") !== count(line, "]"));
      const at = unclosed >= 0 && count(lines[unclosed], "[") > count(lines[unclosed], "]") ? unclosed : error.line - 1;
      problems.push(`line ${at + 1}: ${quote(lines[at]?.trim())} is not valid TOML`);
      lines[at] = "";
    }
  }
}

type Complain = (path: string, fault: string) => void;

/** Lays what is good in `given` over `into`, which holds the defaults. */
function merge(into: Table, given: Table, path: string, complain: Complain): void {
  for (const [key, value] of Object.entries(given)) {
    const place = path ? `${path}.${key}` : key, usual = into[key];
    try {
      if (!Object.hasOwn(into, key)) throw new BadInput(unknownName("setting", key, Object.keys(into)));
      if (!isTable(usual)) into[key] = readValue(path, key, value);
      else if (isTable(value)) merge(usual, value, place, complain);
      else throw new BadInput(`must be a table, written [${place}]`);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      complain(place, error.message);
    }
  }
}

/** A key that two controls in one game were given stays with the first. */
function dropSharedKeys(keys: Record<Scheme, Record<string, string[]>>, complain: Complain): void {
  for (const scheme of Object.keys(keys) as Scheme[]) {
    const owners = new Map<string, string>();
    for (const beside of schemesBeside(scheme)) {
      for (const [control, codes] of Object.entries(keys[beside])) {
        const path = `keys.${beside}.${control}`, taken = codes.find((code) => owners.has(code));
        if (taken) complain(path, `${taken} is already the key for ${owners.get(taken)}`);
        keys[beside][control] = codes.filter((code) => !owners.has(code));
        for (const code of keys[beside][control]) owners.set(code, path);
      }
    }
  }
}

export interface ReadSettings {
  readonly settings: Settings;
  /** Each names its line. The setting keeps its default. */
  readonly problems: readonly string[];
  readonly state: "read" | "damaged" | "newer";
}

export function readSettings(text: string): ReadSettings {
  const lines = text.split(/\r\n?|\n/), problems: string[] = [];
  const parsed = text.includes("\0") ? undefined : parseAround(lines, problems);
  if (!parsed) return { settings: DEFAULT_SETTINGS, problems: [], state: "damaged" };
  const { format, ...given } = parsed;
  const settings = structuredClone(DEFAULT_SETTINGS);
  const complain: Complain = (path, fault) => {
    const line = lineOf(lines, path);
    problems.push(`${line < 0 ? "" : `line ${line + 1}: `}${path}: ${fault}`);
  };
  merge(settings as unknown as Table, given, "", complain);
  dropSharedKeys(settings.keys as Record<Scheme, Record<string, string[]>>, complain);
  return { settings, problems, state: Number(format) > SETTINGS_FORMAT ? "newer" : "read" };
}

function assignment(key: string, value: unknown): string {
  return stringify({ [key]: value }).trim();
}

function commentOn(field: Field): string {
  const range = "choices" in field ? "" : ` ${field.min} to ${field.max}${field.word ? `, or "${field.word}"` : ""}.`;
  return `# ${field.help}${range}`;
}

const PREFACE = `# Windfall's settings. The game changes single lines and leaves the rest, your own comments included.
# Keys are named by their place on a US keyboard ("KeyA", "ShiftLeft"), and gamepad buttons like "Pad1A".
# A single letter means whichever key types that letter.
format = ${SETTINGS_FORMAT}
`;

export function writeSettings(settings: Settings): string {
  const tables = tablesOf(settings).map(([name, table]) => {
    const title = SCHEME_TITLES[name.replace("keys.", "") as Scheme];
    const lines = Object.entries(table).flatMap(([key, value]) => {
      const field = fieldAt(name, key);
      return [...field ? [commentOn(field)] : [], assignment(key, value)];
    });
    return `[${name}]${title ? ` # ${title}` : ""}\n${lines.join("\n")}\n`;
  });
  return [PREFACE, ...tables].join("\n");
}

function differences(before: Settings, after: Settings): [table: string, key: string, value: unknown][] {
  const old = new Map(tablesOf(before));
  return tablesOf(after).flatMap(([name, table]) =>
    Object.entries(table).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(old.get(name)![key]))
      .map(([key, value]): [string, string, unknown] => [name, key, value])
  );
}

/** `text` with only what differs between the two changed. Undefined if its layout defeats that. */
export function patchSettings(text: string, before: Settings, after: Settings): string | undefined {
  const changes = differences(before, after);
  const patched = changes
    .reduce((lines, [table, key, value]) => withLine(lines, table, key, assignment(key, value)), text.split(/\r\n?|\n/))
    .join(text.includes("\r\n") ? "\r\n" : "\n");
  const missed = differences(readSettings(patched).settings, after);
  return missed.some(([table, key]) => changes.some((change) => change[0] === table && change[1] === key))
    ? undefined
    : patched;
}
