/** The game file as JSON, described apart from the reader so that tests do not lean on what they test. */

export type Entry = readonly [ms: number, action: string];
export type Values = Readonly<Record<string, number | boolean | string>>;

export interface Placed {
  readonly shape: string;
  readonly at?: readonly number[];
  readonly turns?: number;
  readonly fruits?: string;
}

export interface Seat {
  readonly board?: readonly string[];
  readonly queue?: readonly (string | Placed)[];
  readonly handling?: Values;
  readonly inputs?: readonly Entry[];
}

export interface GameFile {
  readonly mode: string;
  readonly seed?: number;
  readonly options?: Values;
  readonly gravity?: boolean;
  readonly players?: readonly Seat[];
  readonly until?: number;
}

export function solo(mode: string, parts: Seat & Pick<GameFile, "seed" | "options" | "until"> = {}): GameFile {
  const { seed, options, until, ...seat } = parts;
  return { mode, seed, options, until, players: [seat] };
}

export function versus(rules: string, left: Seat, right: Seat, until?: number): GameFile {
  return { mode: "versus", options: { rules }, players: [left, right], until };
}

export function placed(shape: string, at: readonly number[], turns = 0, fruits?: string): Placed {
  return { shape, at, turns, fruits };
}

/** Taps of the space-separated `actions`, the first at `fromMs` and the rest `gapMs` apart. */
export function taps(actions: string, fromMs = 0, gapMs = 0): Entry[] {
  return actions.trim().split(" ").map((action, i) => [fromMs + i * gapMs, action]);
}

export function repeat<T>(count: number, item: T): T[] {
  return Array.from({ length: count }, () => item);
}

export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}

/** Boards drawn side by side, each without the empty lines above its stack. */
export function boards(drawing: string): string[][] {
  const lines = drawing.trim().split("\n").map((line) => line.trim().split(/\s+/));
  return lines[0].map((_, column) => {
    const board = lines.map((line) => line[column]);
    const top = board.findIndex((line) => /[^./]/.test(line));
    return top < 0 ? [] : board.slice(top);
  });
}

/** A 3D layer, grey but for `gaps`, each of which is [x, z]. */
export function greyLayer(size: number, ...gaps: (readonly [number, number])[]): string {
  const cell = (x: number, z: number): string => gaps.some((gap) => gap[0] === x && gap[1] === z) ? "." : "#";
  return range(size).map((z) => range(size).map((x) => cell(x, z)).join("")).join("/");
}

/** Cells written as "(0,0) (1,0)". */
export function cells(text: string): number[][] {
  return [...text.matchAll(/\((.*?)\)/g)].map(([, cell]) => cell.split(",").map(Number));
}

export function offset(list: readonly (readonly number[])[], by: readonly number[]): number[][] {
  return list.map((cell) => cell.map((value, axis) => value + by[axis]));
}
