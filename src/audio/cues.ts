/** Which sounds answer each event of a game. */
import type { Cleared, GameEvent } from "../sim/events.ts";
import type { Match } from "../sim/state.ts";

export type CueName =
  | "shift"
  | "softDrop"
  | "turn"
  | "refused"
  | "hold"
  | "drop"
  | "lock"
  | "mark"
  | "clear"
  | "bigClear"
  | "spin"
  | "backToBack"
  | "emptied"
  | "level"
  | "attack"
  | "garbage"
  | "win"
  | "lose"
  | "menuMove"
  | "menuChoose"
  | "menuBack"
  | "count"
  | "go"
  | "pause"
  | "record";

export interface Cue {
  readonly name: CueName;
  /** Counts from 1. Each step is a note higher. */
  readonly step?: number;
  /** From -1 at the left to 1 at the right. */
  readonly pan?: number;
}

/** Short of the very side, which is tiring in headphones. */
const SEAT_PAN = 0.65;
const BIG_CLEAR_LAYERS = 4;
const BIG_CLEAR_RUNS = 2;

/** `match` is as the event's tick left it. */
export function cuesOf(event: GameEvent, match: Match): Cue[] {
  const cues = centredCuesOf(event, match);
  const seat = event.kind === "end" ? match.winner : event.seat;
  if (match.players.length === 1 || typeof seat !== "number") return cues;
  return cues.map((cue) => ({ ...cue, pan: SEAT_PAN * (2 * seat / (match.players.length - 1) - 1) }));
}

function centredCuesOf(event: GameEvent, match: Match): Cue[] {
  const player = match.players[event.seat];
  switch (event.kind) {
    // A press is heard by what it does, and a new piece comes with the last one's lock.
    case "press":
    case "appear":
      return [];
    // An attack is heard when it arrives.
    case "launch":
      return [];
    case "fall":
      return player.held.some(({ action }) => action === "soft") ? [{ name: "softDrop" }] : [];
    case "mark":
      return [{ name: "mark", step: event.step }];
    case "clear":
      return clearCues(event);
    case "attack":
      return [{ name: "attack", step: event.rows }];
    case "floor":
      return [{ name: "garbage" }];
    case "sweep":
      return [{ name: "emptied" }];
    case "aim":
      return [{ name: "menuMove" }];
    case "out":
      return [{ name: player.outcome === "won" ? "win" : "lose" }];
    case "end":
      return [{ name: match.status === "won" || typeof match.winner === "number" ? "win" : "lose" }];
    default:
      return [{ name: event.kind }];
  }
}

function clearCues({ marks, step, combo, spin, backToBack, emptied }: Cleared): Cue[] {
  const cues: Cue[] = spin === "none" ? [] : [{ name: "spin" }];
  if (marks.cells.length === 0) return cues;
  const big = marks.layers.length >= BIG_CLEAR_LAYERS || marks.runs.length >= BIG_CLEAR_RUNS;
  cues.push({ name: big ? "bigClear" : "clear", step: step + combo - 1 });
  if (backToBack) cues.push({ name: "backToBack" });
  if (emptied) cues.push({ name: "emptied" });
  return cues;
}
