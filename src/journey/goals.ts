/** The kinds of goal that a stage can set, and how far a game has come with each. */
import type { GameEvent } from "../sim/events.ts";
import type { Match } from "../sim/state.ts";
import { EMPTY, GREY, layerSize, stackHeight, type Well } from "../sim/well.ts";

/** What the first seat has done so far, beyond what the match itself holds. */
export interface Deeds {
  /** Cells cleared, by letter. */
  readonly picked: Readonly<Record<string, number>>;
  /** The most fruit, rows and clearing pieces at one go. */
  readonly burst: number;
  readonly rows: number;
  readonly combo: number;
  /** T-spins that cleared something. */
  readonly spins: number;
  /** The highest that the stack has stood between two pieces. */
  readonly height: number;
}

export const NO_DEEDS: Deeds = { picked: {}, burst: 0, rows: 0, combo: 0, spins: 0, height: 0 };

export function deedsAfter(deeds: Deeds, event: GameEvent, match: Match): Deeds {
  if (event.seat !== 0) return deeds;
  if (event.kind === "appear") return { ...deeds, height: Math.max(deeds.height, stackHeight(match.players[0].well)) };
  if (event.kind !== "clear" || event.marks.cells.length === 0) return deeds;
  const picked = { ...deeds.picked };
  for (const index of event.marks.cells) {
    const letter = String.fromCharCode(event.before[index]);
    picked[letter] = (picked[letter] ?? 0) + 1;
  }
  return {
    picked,
    burst: Math.max(deeds.burst, new Set(event.marks.runs.flat()).size),
    rows: Math.max(deeds.rows, event.marks.layers.length),
    combo: Math.max(deeds.combo, event.combo),
    spins: deeds.spins + Number(event.spin === "full"),
    height: deeds.height,
  };
}

/** Cells with a stone somewhere above them, other than stones. */
function underStones(well: Well): number {
  const size = layerSize(well), covered = new Uint8Array(size);
  let count = 0;
  for (let index = stackHeight(well) * size - 1; index >= 0; index--) {
    if (well.cells[index] === GREY) covered[index % size] = 1;
    else if (well.cells[index] !== EMPTY) count += covered[index % size];
  }
  return count;
}

function cellsIn({ cells }: Well, counts: (cell: number) => boolean): number {
  return cells.reduce((count, cell) => count + Number(counts(cell)), 0);
}

function roomOver({ well }: Match["players"][number]): number {
  return well.height - stackHeight(well);
}

/** Goals that add up to a `count`. */
const SUMS = {
  pick: (_match, { picked }, fruit) => [...fruit ?? "gabpo"].reduce((sum, letter) => sum + (picked[letter] ?? 0), 0),
  lines: ({ players }) => players[0].lines,
  score: ({ players }) => players[0].score,
  tSpins: (_match, { spins }) => spins,
  survive: ({ players }) => players[0].pieces,
} satisfies Record<string, Reading>;

/** Goals that one piece, or one run of pieces, must reach by itself. */
const FEATS = {
  chain: ({ players }) => players[0].longestChain,
  burst: (_match, { burst }) => burst,
  atOnce: (_match, { rows }) => rows,
  combo: (_match, { combo }) => combo,
} satisfies Record<string, Reading>;

/** Goals with no count, which read what is still in the way. */
const CHORES = {
  free: ({ players }) => underStones(players[0].well),
  stones: ({ players }) => cellsIn(players[0].well, (cell) => cell === GREY),
  empty: ({ players }) => cellsIn(players[0].well, (cell) => cell !== EMPTY),
  win: ({ winner, players }) => winner === 0 ? 0 : Math.max(1, roomOver(players[1])),
} satisfies Record<string, Reading>;

type Reading = (match: Match, deeds: Deeds, fruit?: string) => number;

const READINGS = { ...SUMS, ...FEATS, ...CHORES };

export type GoalKind = keyof typeof READINGS;
export const GOAL_KINDS = Object.keys(READINGS) as GoalKind[];

export interface StageGoal {
  readonly kind: GoalKind;
  /** 0 for a goal that takes none. */
  readonly count: number;
  /** For `pick`, the letter of the one fruit that counts. */
  readonly fruit?: string;
}

export function takesCount(kind: GoalKind): boolean {
  return !(kind in CHORES);
}

export function isFeat(kind: GoalKind): boolean {
  return kind in FEATS;
}

/** 0 once it is reached. */
export function leftOf({ kind, count, fruit }: StageGoal, match: Match, deeds: Deeds): number {
  const reading = (READINGS[kind] as Reading)(match, deeds, fruit);
  return takesCount(kind) ? Math.max(0, count - reading) : reading;
}
