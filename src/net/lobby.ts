/** A room as its members see it. */
import type { Options } from "../modes/mode.ts";

export const PHRASES = ["hello", "goodLuck", "wellPlayed", "nice", "oops", "thanks", "again", "wait", "bye"] as const;
export type Phrase = typeof PHRASES[number];

export interface GameChoice {
  /** A mode's id. */
  readonly mode: string;
  readonly options: Options;
  /** The match starts when this many are seated and ready. */
  readonly seats: number;
}

export interface Member {
  /** Never used twice in one room. */
  readonly id: number;
  readonly name: string;
  /** Null for one who watches. */
  readonly seat: number | null;
  /** Whether they have a seat or wait for one. */
  readonly plays: boolean;
  readonly ready: boolean;
  readonly connected: boolean;
  readonly host: boolean;
  readonly bot: boolean;
  /** Of a bot that the room runs. */
  readonly strength: number | null;
  /** The round trip in ms, once it is known. */
  readonly ping: number | null;
  /** Rounds won in this match, or in the last until the next starts. */
  readonly wins: number;
}

export interface Said {
  /** Counts up through a room's life. */
  readonly number: number;
  readonly member: number;
  readonly name: string;
  readonly phrase: Phrase;
}

export interface Lobby extends GameChoice {
  /** It is `playing` from a match's first countdown to its last result. */
  readonly state: "waiting" | "playing";
  /** Those with seats in seat order, and then the rest. */
  readonly members: readonly Member[];
  /** The last few, oldest first. */
  readonly phrases: readonly Said[];
  /** The server is stopping, and will start no more rounds. */
  readonly closing: boolean;
}
