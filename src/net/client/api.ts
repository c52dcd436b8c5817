/** What the screens, or a bot, give a client and get from it. All times are ms on one clock that never goes back. */
import type { Tally } from "../../match/statistics.ts";
import type { Game } from "../../record/game.ts";
import type { GameEvent } from "../../sim/events.ts";
import type { Handling } from "../../sim/handling.ts";
import type { InputSource } from "../../sim/source.ts";
import type { Match } from "../../sim/state.ts";
import type { Link } from "../link.ts";
import type { GameChoice, Lobby, Phrase } from "../lobby.ts";
import type { Refusal } from "../refusal.ts";
import type { Wire } from "../wire.ts";

/** These only take note, so they may be called at any time. The client acts on them in its next `advance`. */
export interface WireListener {
  opened(): void;
  received(text: string): void;
  /** Also if it never opened. */
  closed(): void;
}

/** Starts to connect to a `ws:` or `wss:` URL. Nothing is sent before `opened`, but it may be closed. */
export type Dial = (url: string, listener: WireListener) => Wire;

export interface Visit {
  readonly link: Link;
  readonly name: string;
  readonly handling: Handling;
  /** False only watches. */
  readonly plays: boolean;
  /** A bot is shown as one, and is never the host. */
  readonly bot?: boolean;
  /** From an earlier client of this player's, such as a page before it was reloaded: takes its place if it is kept. */
  readonly secret?: string;
  readonly dial: Dial;
  /** Called once for each round in which this client has a seat. The source sees that board's clock as `match.ms`. */
  sourceFor(game: Game, seat: number): InputSource;
}

export type LineState =
  | { readonly kind: "connecting" }
  | { readonly kind: "up"; readonly ping: number | null }
  /** It is dialling again, and gives up at `untilMs`. One's own board plays on meanwhile. */
  | { readonly kind: "down"; readonly untilMs: number }
  | { readonly kind: "closed"; readonly refusal: Refusal };

export interface RoundResult {
  readonly places: readonly number[];
  /** With its result. `writeGame` makes it a game file. */
  readonly recording: Game;
  /** Its id on the server. */
  readonly game: string | null;
  /** Each seat's rounds won in this match, with this one. */
  readonly wins: readonly number[];
  /** If not, the next round follows by itself. */
  readonly matchOver: boolean;
}

/** One object for the whole of a round, whose fields change in `advance`. */
export interface OnlineRound {
  /** Counts from 1 through the room's life. */
  readonly number: number;
  /** As dealt, with no inputs. */
  readonly game: Game;
  /** These two are in seat order. */
  readonly names: readonly string[];
  readonly members: readonly number[];
  readonly seat: number | null;
  /** The time left before the first tick, and then 0. */
  readonly countdownMs: number;
  /** Every board, to draw. Its `ms` is the round's clock; with the result, it is the match that the recording gives. */
  readonly match: Match;
  /** The tick at which each board stands. Its timers and events go by this, which runs on once it has ended. */
  readonly clocks: readonly number[];
  readonly tallies: readonly Tally[];
  readonly result?: RoundResult;
  /** For one who leaves before the result: the round as far as their own board has got. */
  recordingSoFar(): Game;
}

export interface Client {
  /** Dials, reads, plays and sends. Answers with what has happened on the boards of `round` since the last call. */
  advance(nowMs: number): readonly GameEvent[];
  /** When `advance` is next needed. A wire's news, a command or a key may bring it forward. */
  wakeMs(): number;
  /** Goes up whenever there is something new to draw. */
  readonly revision: number;
  readonly line: LineState;
  /** These three are undefined until the room has answered. */
  readonly lobby?: Lobby;
  readonly me?: number;
  readonly secret?: string;
  /** The round in play, or else the last. One with a result is here for at least one `advance`. */
  readonly round?: OnlineRound;
  /** Those since the last call that did not end the visit. */
  takeRefusals(): Refusal[];

  /** Holds for one match. */
  ready(ready: boolean): void;
  /** Asks for a seat, or gives it up to watch. */
  play(plays: boolean): void;
  say(phrase: Phrase): void;
  leave(): void;

  /** The rest are the host's. Options that are left out take their defaults. */
  choose(game: GameChoice): void;
  addBot(strength: number, speed?: number): void;
  remove(member: number): void;
  /** Ends a round, and its match, in which only the room's bots still play. */
  endRound(): void;
}
