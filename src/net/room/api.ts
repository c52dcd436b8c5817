/** What a server gives a room and gets from it. All times are ms on one clock that never goes back. */
import type { Game } from "../../record/game.ts";
import type { Match } from "../../sim/state.ts";
import type { GameChoice, Lobby } from "../lobby.ts";
import type { Foul, RefusalId } from "../refusal.ts";
import type { Wire } from "../wire.ts";
import type { PilotSeat, RoomPilot } from "./pilot.ts";
import type { RoomPlan } from "./plan.ts";

export interface Finisher {
  readonly name: string;
  /** Of an entrant. */
  readonly player?: string;
  readonly bot: boolean;
  readonly place: number;
}

export interface FinishedRound {
  readonly plan: RoomPlan;
  /** Counts from 1 through the room's life. */
  readonly number: number;
  /** With its result. `writeGame` makes it a game file. */
  readonly recording: Game;
  /** As the recording leaves it. */
  readonly match: Match;
  /** In seat order. */
  readonly players: readonly Finisher[];
}

/** Rows that left a board. Each was cancelled by one that it crossed, arrived, or had nobody left to reach. */
export interface GarbageCount {
  readonly sent: number;
  readonly crossed: number;
  readonly arrived: number;
  readonly unspent: number;
}

export type RoomEvent =
  | { readonly kind: "joined" | "dropped" | "resumed"; readonly member: number; readonly name: string }
  | { readonly kind: "left"; readonly member: number; readonly name: string; readonly reason: RefusalId }
  /** A connection that never became a member's. */
  | { readonly kind: "refused"; readonly reason: RefusalId }
  | { readonly kind: "roundStarted"; readonly round: number; readonly mode: string; readonly seats: number }
  | { readonly kind: "overruled"; readonly round: number; readonly seat: number; readonly reason: Foul }
  | {
    readonly kind: "roundEnded";
    readonly round: number;
    readonly ms: number;
    readonly places: readonly number[];
    readonly game: string | null;
    readonly garbage: GarbageCount;
  };

export interface RoomNeeds {
  /** Up to 100 characters that nobody can guess. */
  newSecret(): string;
  newSeed(): number;
  newPilot(game: Game, seat: PilotSeat): RoomPilot;
  /** Whether the server can run one more. Yes, unless given. */
  mayAddBot?(): boolean;
  /** Called before anyone is told the result. Answers with the game's id, or null if it could not be kept. */
  store(round: FinishedRound): string | null;
  log(event: RoomEvent): void;
  /** Players and watchers together; 32 unless given. */
  readonly mostMembers?: number;
}

/** The answer to `GET /api/rooms/CODE`. */
export interface RoomSummary extends GameChoice, Pick<Lobby, "state"> {
  readonly code: string;
  readonly players: readonly { readonly name: string; readonly connected: boolean }[];
  readonly games: readonly string[];
}

/** How a room is told of one connection. Once either side has closed it, both calls do nothing. */
export interface Attached {
  receive(text: string, nowMs: number): void;
  closed(nowMs: number): void;
}

export interface Room {
  readonly plan: RoomPlan;
  attach(wire: Wire, nowMs: number): Attached;
  advance(nowMs: number): void;
  /** When `advance` is next needed. Any other call may bring it forward. */
  wakeMs(): number;
  summary(): RoomSummary;
  /** Outside a round, its `RoomState` is all that there is to it. */
  readonly isInRound: boolean;
  /** How many of its own bots have seats. */
  readonly bots: number;
  /** Lets the round in play finish, starts no more, and then sends everyone away. */
  drain(nowMs: number): void;
  /** It has been empty for too long, or has drained. It holds no connection or bot, and can be forgotten. */
  readonly over: boolean;
}
