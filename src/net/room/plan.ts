/** What a room is opened for. */
import type { GameChoice } from "../lobby.ts";

export interface Entrant {
  /** What their client gives in its hello. */
  readonly ticket: string;
  /** Who the server knows them as. */
  readonly player: string;
  readonly name: string;
  /** When they last had their data deleted. Once they do so again, the room's rounds no longer count for them. */
  readonly since?: number;
}

/** Rounds that count for a leaderboard. Such a room has no host, and all but its entrants only watch. */
export interface Contest {
  /** As `leaderboardKey` gives it. */
  readonly leaderboard: string;
  readonly entrants: readonly Entrant[];
  /** For the daily game. */
  readonly seed?: number;
  readonly timeLimit?: number;
}

export interface RoomPlan {
  /** A code may be used again once its room has closed, but this never is. */
  readonly id: string;
  readonly code: string;
  /** The first game. It must have come through `readChoice`. */
  readonly choice: GameChoice;
  readonly isPublic?: boolean;
  readonly contest?: Contest;
}
