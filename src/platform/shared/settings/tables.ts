/** Values inside nested tables, by their paths. */
export type Table = Record<string, unknown>;
export type Path = readonly string[];
export type Leaf = [path: Path, value: unknown];

/** As in keys.flat.left. */
const DEEPEST_SETTING = 3;

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function leavesOf(value: unknown, path: Path = []): Leaf[] {
  if (!isTable(value) || path.length >= DEEPEST_SETTING) return [[path, value]];
  return Object.entries(value).flatMap(([name, part]) => leavesOf(part, [...path, name]));
}

export function valueAt(whole: unknown, path: Path): unknown {
  return path.reduce((table, name) => isTable(table) && Object.hasOwn(table, name) ? table[name] : undefined, whole);
}

/** A copy of `whole` with `value` at `path`, or with nothing there if `value` is undefined. */
export function withValueAt<T>(whole: T, [name, ...rest]: Path, value: unknown): T {
  const table: Table = isTable(whole) ? whole : {};
  const copy = { ...table, [name]: rest.length > 0 ? withValueAt(table[name], rest, value) : value };
  if (copy[name] === undefined) delete copy[name];
  return copy as T;
}
