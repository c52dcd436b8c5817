/** Why something was refused, as an id and its arguments. Whoever shows one finds the words. */

/** These end a visit to a room. */
export const ENDINGS = [
  // With `client` and `server`, the two protocol versions.
  "updateClient",
  "updateServer",
  "noSuchRoom",
  // With `most`.
  "roomFull",
  "serverFull",
  "tooManyConnections",
  "tooManyTries",
  "tooManyMessages",
  "messageTooLarge",
  "readsTooSlowly",
  "serverClosing",
  "badMessage",
  "removed",
  // The secret is of no member: the grace has run out, or it never was one.
  "seatLost",
  // The seat has been resumed over another connection.
  "replaced",
  // The client's own: it never got through, could not get back in time, or was told to leave.
  "unreachable",
  "lineLost",
  "left",
] as const;

/** Why the referee took a board over for a while. */
export const FOULS = ["clockBehind", "clockAhead", "garbageIgnored", "badKeys"] as const;

/** These refuse one command, or warn. */
export const NOTICES = [
  "hostOnly",
  "matchInPlay",
  "peopleStillPlaying",
  "badGame",
  "noFreeSeat",
  // The server runs as many as it can.
  "tooManyBots",
  // With `taken`.
  "seatsTaken",
  "noSuchMember",
  "tooManyPhrases",
  // The client's own: its copy of a round does not reach the referee's result.
  "outOfStep",
] as const;

export type Foul = typeof FOULS[number];
export type RefusalId = typeof ENDINGS[number] | Foul | typeof NOTICES[number];

export interface Refusal {
  readonly id: RefusalId;
  readonly args?: Readonly<Record<string, number>>;
}
