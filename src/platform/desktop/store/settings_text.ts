/** Settings to and from commented TOML. */
import type { Scheme } from "../../../app/controls/bindings.ts";
import type { Field } from "../../../app/settings/fields.ts";
import { SCHEME_TITLES, schemesBeside } from "../../../app/settings/rebind.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../../app/settings/settings.ts";
import { BadInput, quote, refusal, unknownName, within } from "../../../record/bad_input.ts";
import { fieldAt, readValue } from "./settings_values.ts";
import { refuseSharedKeys } from "./shared_keys.ts";
import { assignment, isTable, type Path, type Statement, statementsOf, type Table, withValue } from "./toml_lines.ts";

const SETTINGS_FORMAT = 1;

/** With more broken lines than this, it is not a settings file with mistakes in it. */
const MOST_BROKEN_LINES = 20;
const LINE_END = /\r\n?|\n/;

export interface ReadSettings {
  readonly settings: Settings;
  /** Each names its line. The setting keeps its default. */
  readonly problems: readonly string[];
  readonly state: "read" | "damaged" | "newer";
}

/** Every value inside `value`, with its path. */
function leavesOf(value: unknown, path: Path = []): [Path, unknown][] {
  if (!isTable(value)) return [[path, value]];
  return Object.entries(value).flatMap(([name, part]) => leavesOf(part, [...path, name]));
}

/** What `settings` holds at `path`. Throws `BadInput` if there is no such setting or table. */
function valueAt(settings: Settings, path: Path): unknown {
  return path.reduce((table: unknown, name, depth) => {
    if (!isTable(table)) throw new BadInput(`${path.slice(0, depth).join(".")}: must be a value, not a table`);
    if (Object.hasOwn(table, name)) return table[name];
    if (depth === 1 && /^handling\d$/.test(path[0]) && Object.hasOwn(settings.handling, name)) return undefined;
    const home = leavesOf(settings).find(([known]) => known[1] === name && known.length === 2)?.[0][0];
    if (home && path[0] !== "keys") throw new BadInput(`${name} belongs under [${home}]`);
    throw new BadInput(unknownName(depth === 0 ? "table" : "setting", name, Object.keys(table)));
  }, settings);
}

function setValue(settings: Settings, path: Path, value: unknown): void {
  const place = path.join(".");
  if (isTable(valueAt(settings, path))) throw new BadInput(`${place}: must be a table, written [${place}]`);
  (valueAt(settings, path.slice(0, -1)) as Table)[path.at(-1)!] = within(place, () => readValue(path, value));
}

function settingsFrom(lines: readonly string[], statements: readonly Statement[]): Omit<ReadSettings, "state"> {
  const settings = structuredClone(DEFAULT_SETTINGS), problems: string[] = [], setOn = new Map<string, number>();

  function passes(line: number, check: () => void): boolean {
    try {
      check();
      return true;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      problems.push(`line ${line}: ${error.message}`);
      return false;
    }
  }

  function take(line: number, path: Path, value: unknown): void {
    const place = path.join("."), earlier = setOn.get(place);
    if (place !== "format") setValue(settings, path, value);
    else if (value !== SETTINGS_FORMAT) throw new BadInput(`format: ${refusal(`${SETTINGS_FORMAT}`, value)}`);
    setOn.set(place, line);
    if (earlier) throw new BadInput(`${place}: replaces the value on line ${earlier}`);
  }

  // A misspelt header is named once, and not again for each line below it.
  let tableKnown = true;
  for (const { from, path, value, broken } of statements) {
    const line = from + 1;
    if (broken) problems.push(`line ${line}: ${quote(lines[from].trim())} is not valid TOML`);
    if (path && value === undefined) tableKnown = passes(line, () => valueAt(settings, path));
    else if (path && tableKnown) { for (const leaf of leavesOf(value, path)) passes(line, () => take(line, ...leaf)); }
  }
  refuseSharedKeys(settings.keys, (place, fault) => problems.push(`line ${setOn.get(place)}: ${place}: ${fault}`));
  return { settings, problems };
}

export function readSettings(text: string): ReadSettings {
  const lines = text.split(LINE_END), statements: Statement[] = [];
  let broken = 0;
  for (const statement of statementsOf(lines)) {
    statements.push(statement);
    if (statement.broken && ++broken > MOST_BROKEN_LINES) break;
  }
  // Asked first: what a newer version writes may well look like damage.
  const newer = statements.some(({ path, value }) =>
    path?.join() === "format" && !isTable(value) && !Array.isArray(value) && Number(value) > SETTINGS_FORMAT
  );
  const damaged = text.includes("\0") || broken > MOST_BROKEN_LINES || (broken > 0 && broken === statements.length);
  if (damaged && !newer) return { settings: DEFAULT_SETTINGS, problems: [], state: "damaged" };
  return { ...settingsFrom(lines, statements), state: newer ? "newer" : "read" };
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
  const tables = Map.groupBy(leavesOf(settings), ([path]) => path.slice(0, -1).join("."));
  const texts = [...tables].map(([name, leaves]) => {
    const title = SCHEME_TITLES[name.replace("keys.", "") as Scheme];
    const lines = leaves.flatMap(([path, value]) => {
      const field = fieldAt(path);
      return [...field ? [commentOn(field)] : [], assignment(path.at(-1)!, value)];
    });
    return `[${name}]${title ? ` # ${title}` : ""}\n${lines.join("\n")}\n`;
  });
  return [PREFACE, ...texts].join("\n");
}

function withValues(text: string, leaves: readonly [Path, unknown][]): string {
  return leaves.reduce((lines, leaf) => withValue(lines, ...leaf), text.split(LINE_END))
    .join(text.includes("\r\n") ? "\r\n" : "\n");
}

function differing(leaves: readonly [Path, unknown][], settings: Settings): [Path, unknown][] {
  return leaves.filter(([path, value]) => JSON.stringify(value) !== JSON.stringify(valueAt(settings, path)));
}

/** `text` with only what differs between the two changed. */
export function patchSettings(text: string, before: Settings, after: Settings): string {
  const changes = differing(leavesOf(after), before), patched = withValues(text, changes);
  // A new key may be refused because of a line that the game never saw. Then all the keys of that game are written.
  const schemes = differing(changes, readSettings(patched).settings)
    .flatMap(([[section, scheme]]) => section === "keys" ? schemesBeside(scheme as Scheme) : []);
  return withValues(patched, schemes.flatMap((scheme) => leavesOf(after.keys[scheme], ["keys", scheme])));
}
