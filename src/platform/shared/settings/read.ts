/** Settings from TOML. A mistake costs only its own setting. */
import { DEFAULT_SETTINGS, type Settings } from "../../../app/settings/settings.ts";
import { BadInput, quote } from "../../../record/bad_input.ts";
import { check } from "../../../record/schema.ts";
import { isSetting, SETTINGS, SETTINGS_FORMAT } from "./schema.ts";
import { refuseSharedKeys } from "./shared_keys.ts";
import { type Statement, statementsOf } from "./statements.ts";
import { isSame, isTable, type Leaf, leavesOf, type Path, valueAt, withValueAt } from "./tables.ts";

/** With more broken lines than this, it is not a settings file with mistakes in it. */
const MOST_BROKEN_LINES = 20;
/** Each takes time to explain. Past this many, only the last line for each real setting is looked at. */
const MOST_PROBLEMS = 1000;

export interface ReadSettings {
  readonly settings: Settings;
  /** Each mistake names its line. The setting keeps its default. */
  readonly problems: readonly string[];
  readonly state: "read" | "damaged" | "newer";
}

export const DAMAGED: ReadSettings = { settings: DEFAULT_SETTINGS, problems: [], state: "damaged" };

function assignedBy({ isHeader, data, table }: Statement): Leaf[] {
  return data && !isHeader ? leavesOf(data, table) : [];
}

/** The value as the game uses it. Throws `BadInput` if it is not allowed there. */
function checked(path: Path, value: unknown): unknown {
  // Most of a file is as it was first written, and the first picture is waiting.
  if (!isTable(value) && isSame(value, valueAt(DEFAULT_SETTINGS, path))) return value;
  try {
    return valueAt(check(SETTINGS, withValueAt({}, path, value)), path);
  } catch (error) {
    const name = path.at(-1)!,
      [home] = Object.entries(DEFAULT_SETTINGS).find(([, table]) => Object.hasOwn(table, name)) ?? [];
    const misplaced = home && path[0] !== "keys" && !path[0].startsWith(home);
    throw misplaced ? new BadInput(`${name} belongs under [${home}]`) : error;
  }
}

function settingsFrom(statements: readonly Statement[]): Omit<ReadSettings, "state"> {
  const problems: string[] = [], setOn = new Map<string, number>();
  let settings = structuredClone(DEFAULT_SETTINGS);

  function passes(line: number, work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      problems.push(`line ${line}: ${error.message}`);
      return false;
    }
  }

  function take(line: number, [path, given]: Leaf): void {
    const place = path.join("."), earlier = setOn.get(place), value = checked(path, given);
    if (place !== "format") settings = withValueAt(settings, path, value);
    setOn.set(place, line);
    if (earlier) throw new BadInput(`${place}: replaces the value on line ${earlier}`);
  }

  const isFlooded = (): boolean => problems.length >= MOST_PROBLEMS;
  const lastLines = new Map<string, [line: number, leaf: Leaf]>();
  // A misspelt header is named once, and not again for each line below it.
  let isTableRefused = false;
  for (const statement of statements) {
    const { line, text, data, isHeader, table } = statement;
    if (!data && !isFlooded()) problems.push(`line ${line}: ${quote(text.trim())} is not valid TOML`);
    if (isHeader) isTableRefused = !isFlooded() && !passes(line, () => checked(table, {}));
    for (const leaf of isTableRefused ? [] : assignedBy(statement)) {
      if (!isFlooded()) passes(line, () => take(line, leaf));
      else if (isSetting(leaf[0])) lastLines.set(leaf[0].join("."), [line, leaf]);
    }
  }
  if (isFlooded()) problems.push(`has ${MOST_PROBLEMS} mistakes or more, so there may be others`);
  for (const [line, leaf] of lastLines.values()) passes(line, () => take(line, leaf));
  refuseSharedKeys(settings.keys, (place, fault) => problems.push(`line ${setOn.get(place)}: ${place}: ${fault}`));
  return { settings, problems };
}

export function readSettings(text: string): ReadSettings {
  const statements: Statement[] = [];
  let broken = 0;
  for (const statement of statementsOf(text)) {
    if (!statement.data || Object.keys(statement.data).length > 0) statements.push(statement);
    if (!statement.data && ++broken > MOST_BROKEN_LINES) break;
  }
  // Asked first: what a newer version writes may well look like damage.
  const newer = statements.flatMap(assignedBy).some(([path, value]) =>
    path.join() === "format" && typeof value !== "object" && Number(value) > SETTINGS_FORMAT
  );
  const damaged = text.includes("\0") || broken > MOST_BROKEN_LINES || (broken > 0 && broken === statements.length);
  return damaged && !newer ? DAMAGED : { ...settingsFrom(statements), state: newer ? "newer" : "read" };
}
