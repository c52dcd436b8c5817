/** The times that both ends go by, in ms. */

/** From a round being dealt to its first tick. */
export const COUNTDOWN_MS = 3000;
/** From a round's result to the next deal. */
export const BREAK_MS = 4000;
/** How often a board's keys are sent. Sockets cost a server more than boards do. */
export const FRAME_MS = 200;

export const PING_MS = 1000;
export const LONGEST_PING_MS = 60_000;
/** A client that hears nothing for this long dials again. */
export const SILENCE_MS = 3000;
/** How long a member is kept without a word: a drop of 30 s, and the time to dial and be heard again. */
export const GRACE_MS = 36_000;

/** How far a board's clock may be from the room's. */
export const MOST_AHEAD_MS = 250;
export const MOST_BEHIND_MS = 1000;
/** How long garbage may take to arrive once it has been offered. */
export const GARBAGE_DEADLINE_MS = 1500;

export const LONGEST_ROUND_MS = 60 * 60 * 1000;
export const EMPTY_ROOM_MS = 5 * 60 * 1000;
/** Nobody is invited to a ranked run or a quick match, so its room need not wait long. */
export const EMPTY_CONTEST_MS = 20_000;
