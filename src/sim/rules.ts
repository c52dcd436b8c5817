/** All that the engine asks of a mode. Rules hold no state: what changes is in the match. */
import { type Action, AIMS, type PieceAction } from "./actions.ts";
import type { Turn } from "./geometry.ts";
import type { Handling } from "./handling.ts";
import type { Piece } from "./piece.ts";
import type { Random } from "./random.ts";
import type { FlatCell, Shape } from "./shape.ts";
import type { Player } from "./state.ts";
import type { Size, Well } from "./well.ts";

/** What one clearing step removes. */
export interface Marks {
  /** Indices into the well, in rising order. */
  readonly cells: readonly number[];
  readonly layers: readonly number[];
  /** Each run's indices, from one end to the other. */
  readonly runs: readonly (readonly number[])[];
}

export type Spin = "none" | "mini" | "full";

/** One step after a lock. A piece that clears nothing is a first step with no marks. */
export interface Clear {
  readonly marks: Marks;
  /** Counts from 1 along a chain. */
  readonly step: number;
  readonly spin: Spin;
  /** The shape that was spun, and where. */
  readonly spun?: string;
  readonly at?: readonly [x: number, y: number];
}

export interface Award {
  readonly points: number;
  readonly attack: number;
  /** Whether this was a hard clear straight after another. */
  readonly backToBack?: boolean;
  /** Whether it counts as emptying the board, where that is not simply so. */
  readonly emptied?: boolean;
}

/** A turn's outcome, which is refused if `piece` does not fit. */
export interface Turned {
  readonly piece: Piece;
  /** Which kick it took: 0 for none, 1 for the first, and so on. */
  readonly kick: number;
}

export interface LastTurn {
  readonly turn: Turn;
  readonly kick: number;
}

export interface Goal {
  readonly count: "lines" | "dug";
  readonly reach: number;
}

/** Something that comes late in a game, to end it, and then again and again. */
export interface Pressure {
  readonly fromMs: number;
  readonly everyMs: number;
}

export interface LockDelay {
  /** How long a piece may rest at this level. */
  ms(level: number): number;
  readonly restarts: number;
}

export interface Grade {
  readonly name: string;
  readonly score: number;
}

/** The offsets that a turn tries, in order, starting with none. */
export type Kicks = (shape: string, orientation: number, turn: Turn) => readonly FlatCell[];

/** Which shapes can score a spin. */
export type Spinners = "t" | "all" | "none";

export interface Rules {
  readonly size: Size;
  /** How many layers are in view; the rest are room to spawn in. */
  readonly visibleHeight: number;
  startLevel(seat: number): number;
  readonly actions: readonly PieceAction[];
  /** Every shape that may appear, which can be more than are dealt. */
  readonly shapes: Readonly<Record<string, Shape>>;
  /** The letters that cells are drawn from, or "" where a piece is all its shape's letter. */
  readonly fruits: string;
  readonly previews: number;

  /** The next shape, or a whole bag of them. */
  deal(random: Random): readonly Shape[];
  /** Where a new piece appears, given a fraction to choose by; null if nowhere. */
  place(well: Well, shape: Shape, paint: string, roll: number): Piece | null;
  mayStart(well: Well, piece: Piece): boolean;
  turn(well: Well, piece: Piece, turn: Turn): Turned;

  /** Microseconds that a row takes; 0 falls all the way at once. */
  rowUs(level: number): number;
  /** Microseconds of the fall clock that one tick is worth while soft drop is held. */
  softTickUs(rowUs: number, handling: Handling): number;

  /** A piece that locks comes apart and leaves no gap, and garbage falls from above. */
  readonly loose?: boolean;
  mark(well: Well): Marks;
  /** How long each clearing step shows. */
  readonly clearMs: number;
  /** Called with the marked cells gone, and before the step is added to the player's counts. */
  award(player: Player, clear: Clear): Award;
  /** Its fraction is the way to the next. */
  levelsGained(player: Player): number;

  /** Without this, a piece locks when the fall clock fires and it cannot go down. */
  readonly lockDelay?: LockDelay;
  /** The wait between one piece's lock, with its clear, and the next piece. */
  entryMs?(player: Player): number;
  /** Whether a player's handling applies beyond DAS and ARR. */
  readonly fineHandling?: boolean;
  readonly dropPoints?: { readonly soft: number; readonly hard: number };
  /** Judges a piece about to lock whose last movement was a turn. */
  spin?(well: Well, piece: Piece, last: LastTurn): Spin;
  /** What `turn` and `spin` go by under modern rules, for a bot that works them out in its own way. */
  readonly turning?: { readonly kicks: Kicks; readonly spinners: Spinners };

  /** Garbage waits, can be cancelled, and rises on a lock that clears nothing. Without this it rises at once. */
  readonly garbageWait?: { readonly ms: number; readonly rowsAtOnce: number };
  /** Garbage rows that the mode itself adds before a piece appears. */
  garbageOwed?(player: Player): number;
  /** The chance that a row of an attack has its gap elsewhere than the row before. */
  readonly garbageMess?: number;
  readonly risingFloor?: Pressure;
  /** Each time, every clear sends one row more. */
  readonly risingAttack?: Pressure;
  /** Garbage that rises by the clock, whatever the piece is doing: when the next row is due, and what each is worth. */
  readonly tide?: { dueMs(risen: number): number; readonly points: number };
  /** Where the game would be lost for lack of room, the well is emptied instead. */
  readonly forgiving?: boolean;
  /** In rising order. */
  readonly grades?: readonly Grade[];

  readonly goal?: Goal;
  readonly timeLimitMs?: number;
  /** Those who reach the goal are ranked by their time, not by their points. */
  readonly byTime?: boolean;
  /** Attacks reach the other players, and the last one standing wins. Without this, several players race. */
  readonly versus?: boolean;
  /** No board touches another: attacks leave the match, and garbage comes into it as arrivals. */
  readonly apart?: boolean;
}

export const MOST_SEATS = 8;

/** Every action that a player may give under these rules. */
export function actionsUnder({ actions, versus }: Rules): Action[] {
  return [...actions, ...versus ? AIMS : [], "charge", "resign"];
}
