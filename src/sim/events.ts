/** What happened in a tick, for pictures, sounds and statistics. Nothing in the engine reads these. */
import type { PieceAction } from "./actions.ts";
import type { Cell, Turn } from "./geometry.ts";
import type { Piece } from "./piece.ts";
import type { Award, Clear, Rules } from "./rules.ts";
import type { Player } from "./state.ts";

export interface Cleared extends Clear, Award {
  readonly kind: "clear";
  /** The well's cells before the marked ones went. */
  readonly before: Uint8Array;
  readonly combo: number;
  readonly emptied: boolean;
}

export type Happening =
  | { readonly kind: "press"; readonly action: PieceAction }
  | { readonly kind: "appear"; readonly piece: Piece }
  /** `rests` says where each cell went on to, under loose rules. */
  | { readonly kind: "lock"; readonly piece: Piece; readonly rests?: readonly Cell[] }
  | { readonly kind: "shift" | "fall" | "hold" | "level" | "aim" | "floor" }
  /** One player's game has ended and the others play on; or the match has. */
  | { readonly kind: "out" | "end" }
  | { readonly kind: "turn"; readonly turn: Turn; readonly from: Piece }
  | { readonly kind: "refused"; readonly tried: Piece }
  | { readonly kind: "drop"; readonly from: Piece; readonly rows: number }
  | { readonly kind: "mark"; readonly step: number }
  | { readonly kind: "attack"; readonly rows: number; readonly to: number }
  /** An attack leaves a board that plays apart. Its `attack` comes when it arrives, and only with what is left of it. */
  | { readonly kind: "launch"; readonly rows: number }
  /** `stones` has their indices, where they fell from above. */
  | { readonly kind: "garbage"; readonly rows: number; readonly stones?: readonly number[] }
  /** Forgiving rules have emptied the well, which held `before`. */
  | { readonly kind: "sweep"; readonly before: Uint8Array }
  | Cleared;

export type GameEvent = Happening & { readonly seat: number; readonly ms: number };

/** Rules with an onlooker, who sees the player in the middle of a tick, since one tick may hold many pieces. */
export interface Witnessed extends Rules {
  witness?(event: GameEvent, player: Readonly<Player>): void;
}

/** One player's part of one tick. */
export interface Tick {
  readonly rules: Witnessed;
  readonly player: Player;
  readonly seat: number;
  readonly ms: number;
  readonly events: GameEvent[];
}

export function emit({ rules, player, events, seat, ms }: Tick, happening: Happening): void {
  const event = { seat, ms, ...happening };
  events.push(event);
  rules.witness?.(event, player);
}
