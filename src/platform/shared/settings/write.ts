/** Settings as a new, commented file, or as changes to a player's own. */
import { patch } from "@decimalturn/toml-patch";
import { stringify } from "smol-toml";
import type { Scheme } from "../../../app/controls/default_keys.ts";
import { schemesBeside } from "../../../app/settings/rebind.ts";
import type { Settings } from "../../../app/settings/settings.ts";
import { withPlainSpaces } from "../../../record/text.ts";
import { ENGLISH } from "../../../text/english.ts";
import { LANGUAGE_CHOICES } from "../../../text/languages.ts";
import { readSettings } from "./read.ts";
import { fieldAt, SETTINGS_FORMAT } from "./schema.ts";
import { LINE_END, parsed, type Statement, statementsOf } from "./statements.ts";
import { isSame, type Leaf, leavesOf, type Path, valueAt, withValueAt } from "./tables.ts";

const PREFACE = `# Windfall's settings. The game changes single lines and leaves the rest, your own comments included.
# Keys are named by their place on a US keyboard ("KeyA", "ShiftLeft"), and gamepad buttons like "Pad1A".
# A single letter means whichever key types that letter.
format = ${SETTINGS_FORMAT}
`;

function commentOn(path: Path): string {
  const name = path.at(-1)!, field = fieldAt(path);
  if (name === "language") return `# ${ENGLISH("setting-language")} ${LANGUAGE_CHOICES.join(", ")}.\n`;
  if (!field) return path[0] === "engine" ? `# ${ENGLISH("setting-engine")}\n` : "";
  const range = "choices" in field ? "" : ` ${field.min} to ${field.max}${field.word ? `, or "${field.word}"` : ""}.`;
  return `# ${ENGLISH(`setting-${name}.help`)}${range}\n`;
}

export function writeSettings(settings: Settings): string {
  const given = leavesOf(settings).filter(([, value]) => value !== undefined);
  const texts = [...Map.groupBy(given, ([path]) => path.slice(0, -1).join("."))].map(([name, leaves]) => {
    const title = ENGLISH(`scheme-${name.replace("keys.", "")}`, {}, "");
    const lines = leaves.map(([path, value]) => commentOn(path) + stringify({ [path.at(-1)!]: value }));
    return `[${name}]${title ? ` # ${title}` : ""}\n${lines.join("")}`;
  });
  return [PREFACE, ...texts].join("\n");
}

/** `path` as it is spelt inside the statement. */
function pathIn({ isHeader, table }: Statement, path: Path): Path {
  return isHeader ? path : path.slice(table.length);
}

/** How many names of `path` the statement leads down, and 0 if the setting cannot be written there. */
function reachOf(statement: Statement, path: Path): number {
  const { table, data } = statement, rest = pathIn(statement, path);
  if (!data || Object.keys(data).length === 0 || !table.every((name, i) => name === path.slice(0, -1)[i])) return 0;
  return path.length - rest.filter((_, i) => valueAt(data, rest.slice(0, i + 1)) === undefined).length;
}

function patched(statement: Statement, [path, value]: Leaf): string {
  const toml = (parsed(statement.text) ? statement.text : withPlainSpaces(statement.text)).replace(LINE_END, "\n");
  const data = withValueAt(parsed(toml), pathIn(statement, path), value);
  return leavesOf(data).length > 0 ? patch(toml, data) : "";
}

/** The library is given only the nearest statement, as it would refuse a file with any mistake in it. */
function withSetting(text: string, [path, value]: Leaf): string {
  const statements = [...statementsOf(text)];
  const nearest = statements.reduce((best, next) => reachOf(next, path) >= reachOf(best, path) ? next : best);
  const reach = reachOf(nearest, path), lineEnd = (nearest.text + text).match(LINE_END)?.[0] ?? "\n";
  if (value === undefined && reach < path.length) return text;
  if (reach === 0) return text + `\n${stringify(withValueAt({}, path, value))}`.replaceAll("\n", lineEnd);
  const changed = patched(nearest, [path, value]).replaceAll("\n", lineEnd);
  const whole = statements.map((statement) => statement === nearest ? changed : statement.text).join("");
  // A setting that is dropped may have been given twice.
  return value === undefined && whole !== text ? withSetting(whole, [path, value]) : whole;
}

function differing(paths: readonly Path[], before: Settings, after: Settings): Path[] {
  return paths.filter((path) => !isSame(valueAt(before, path), valueAt(after, path)));
}

/** `text` with only what differs between the two changed. */
export function patchSettings(text: string, before: Settings, after: Settings): string {
  const dropped = leavesOf(before).filter(([path]) => valueAt(after, path) === undefined);
  const changes = differing([...leavesOf(after), ...dropped].map(([path]) => path), before, after);
  const changed = changes.map((path): Leaf => [path, valueAt(after, path)]).reduce(withSetting, text);
  // A new key may be refused because of a line that the game never saw. Then all the keys of that game are written.
  const schemes = differing(changes, readSettings(changed).settings, after)
    .flatMap(([section, scheme]) => section === "keys" ? schemesBeside(scheme as Scheme) : []);
  return schemes.flatMap((scheme) => leavesOf(after.keys[scheme], ["keys", scheme])).reduce(withSetting, changed);
}
