/** Why a visit to a room ended, for a terminal. */
import type { ENDINGS, Refusal } from "../net/refusal.ts";

const WORDS: Readonly<Record<string, string>> = {
  updateClient: "the server is newer; update this copy of Windfall",
  updateServer: "the server is older, and must be updated",
  noSuchRoom: "no room has that code",
  roomFull: "the room is full",
  serverFull: "the server is full",
  tooManyConnections: "the server has too many connections from this address",
  tooManyTries: "too many tries from this address; wait a minute",
  tooManyMessages: "sent messages faster than the server allows",
  messageTooLarge: "sent a message larger than the server allows",
  readsTooSlowly: "fell too far behind the server",
  serverClosing: "the server is stopping",
  badMessage: "a message made no sense to the other side",
  removed: "removed by the host",
  seatLost: "the seat was given up while the line was down",
  replaced: "the seat was taken over by another connection",
  unreachable: "the server cannot be reached",
  lineLost: "the line to the server was lost",
  left: "stopped before the match was over",
} satisfies Record<typeof ENDINGS[number], string>;

/** `socketFault` is told only where it is the cause. */
export function endingInWords({ id, args }: Refusal, socketFault?: string): string {
  const versions = args?.client === undefined ? undefined : `protocol ${args.client} here, ${args.server} there`;
  const detail = id === "unreachable" || id === "lineLost" ? socketFault : versions;
  return (WORDS[id] ?? id) + (detail ? ` (${detail})` : "");
}
