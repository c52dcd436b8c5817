/** TOML one statement at a time, so that a broken line spoils no other and a change leaves the rest as it was typed. */
import { parse, stringify } from "smol-toml";

export type Table = Record<string, unknown>;
export type Path = readonly string[];

/** A table's header, a key with its value, or a line that is neither. */
export interface Statement {
  /** Indices of its first line and of the one after its last. */
  readonly from: number;
  readonly to: number;
  /** The table that it opens or stands in. */
  readonly table: Path;
  /** What it opens or sets; absent if that cannot be made out. */
  readonly path?: Path;
  readonly value?: unknown;
  readonly broken?: boolean;
}

/** The most lines that one list may be spread over. */
const LONGEST_VALUE = 40;
const KEY = /^(?:"[^"]*"|'[^']*'|[^="'#])+=\s*/;

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((name, i) => name === path[i]);
}

function parsed(text: string): Table | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** The names down a chain of tables that hold one thing each. */
function namesIn(value: unknown): string[] {
  const names: string[] = [];
  for (let entry; isTable(value) && (entry = Object.entries(value)[0]); value = entry[1]) names.push(entry[0]);
  return names;
}

function assignmentAt(lines: readonly string[], from: number, table: Path): Statement | undefined {
  const key = lines[from].match(KEY)?.[0], names = namesIn(key && parsed(`${key}0`));
  if (!key || names.length === 0) return undefined;
  const rest = lines[from].slice(key.length);
  const last = Math.min(lines.length, from + (/^(\[|\{|"""|''')/.test(rest) ? LONGEST_VALUE : 1));
  for (let to = from + 1; to <= last; to++) {
    const value = parsed([`value = ${rest}`, ...lines.slice(from + 1, to)].join("\n"))?.value;
    if (value !== undefined) return { from, to, table, path: [...table, ...names], value };
  }
}

/** A header that lacks a bracket still opens its table, or the lines below it would land in the one above. */
function headerAt(lines: readonly string[], from: number): Statement | undefined {
  const line = lines[from].trim(), whole = /^\[(?!\[)/.test(line) ? parsed(line) : undefined;
  const guess = line.match(/^\[+\s*([\w.]+)/) ?? line.match(/^([\w.]+)\s*\]/);
  const table = whole ? namesIn(whole) : guess?.[1].split(".");
  return table && { from, to: from + 1, table, path: table, broken: !whole };
}

export function* statementsOf(lines: readonly string[]): Generator<Statement> {
  let table: Path = [];
  for (let from = 0; from < lines.length; from++) {
    if (/^\s*(#|$)/.test(lines[from])) continue;
    const statement: Statement = assignmentAt(lines, from, table) ?? headerAt(lines, from) ??
      { from, to: from + 1, table, broken: true };
    yield statement;
    table = statement.table;
    from = statement.to - 1;
  }
}

/** `key = value`, on one line. */
export function assignment(key: string, value: unknown): string {
  return `${key} = ${inline(value)}`;
}

function inline(value: unknown): string {
  if (!isTable(value)) return stringify({ value }).slice("value = ".length).trim();
  const pairs = Object.entries(value).map(([key, part]) => assignment(/^[\w-]+$/.test(key) ? key : inline(key), part));
  return `{ ${pairs.join(", ")} }`;
}

function withValueAt(whole: unknown, [name, ...rest]: Path, value: unknown): unknown {
  const table = isTable(whole) ? whole : {};
  return name === undefined ? value : { ...table, [name]: withValueAt(table[name], rest, value) };
}

function commentOf(line: string): string {
  const code = line.match(/^(?:"(?:\\.|[^"\\])*"|'[^']*'|[^#"'])*(?=#)/s)?.[0];
  return code === undefined ? "" : line.slice(code.trimEnd().length);
}

/** Sets `path`, in whichever way the file spells it, adding the line or the table if it is missing. */
export function withValue(lines: readonly string[], path: Path, value: unknown): string[] {
  const statements = [...statementsOf(lines)], table = path.slice(0, -1);
  const setter = statements.findLast((one) => one.value !== undefined && startsWith(path, one.path!));
  if (setter) {
    const { from, to } = setter, [comment, ...comments] = lines.slice(from, to).map(commentOf);
    const text = inline(withValueAt(setter.value, path.slice(setter.path!.length), value));
    return lines.toSpliced(from, to - from, lines[from].match(KEY)![0] + text + comment, ...comments.filter(Boolean));
  }
  const neighbour = statements.findLast((one) =>
    one.path && startsWith(one.path, table) && startsWith(table, one.table)
  );
  return neighbour
    ? lines.toSpliced(neighbour.to, 0, assignment(path.slice(neighbour.table.length).join("."), value))
    : [...lines, `[${table.join(".")}]`, assignment(path.at(-1)!, value), ""];
}
