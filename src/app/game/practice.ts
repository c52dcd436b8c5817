/** Undo, redo and hints. Going back replays the game's own inputs, so what is left is still a true recording. */
import { askHint } from "../../bots/pilot.ts";
import type { Thinker, Thought } from "../../bots/question.ts";
import type { Game } from "../../record/game.ts";
import { recordingOf, type Session, startSession } from "./session.ts";

export interface Practice {
  /** What was undone, the latest last. Each counts only while the game has `pieces` locked. */
  undone: { readonly game: Game; readonly pieces: number }[];
  hinting: boolean;
  thought?: Thought;
  /** When the piece that `thought` is about appeared. */
  thoughtFor?: number;
}

export function createPractice(): Practice {
  return { undone: [], hinting: false };
}

function piecesIn({ match }: Session): number {
  return match.players[0].pieces;
}

/** The game as it was when the last piece to lock appeared. Undefined if none has locked. */
export function undo(practice: Practice, session: Session, wallMs: number): Session | undefined {
  const pieces = piecesIn(session), { dealtTimes, lockTimes } = session.counters[0], whole = recordingOf(session);
  if (pieces === 0) return undefined;
  // A piece that locked in the tick in which it appeared has no moment to go back to.
  const until = dealtTimes.findLast((dealtMs, piece) => dealtMs < lockTimes[piece]);
  const earlier = startSession(until === undefined ? { ...whole, inputs: [], until: 0 } : { ...whole, until }, wallMs);
  practice.undone.push({ game: { ...whole, until: dealtTimes[pieces] ?? whole.until }, pieces: piecesIn(earlier) });
  practice.thoughtFor = undefined;
  return earlier;
}

export function redo(practice: Practice, wallMs: number): Session | undefined {
  const last = practice.undone.pop();
  practice.thoughtFor = undefined;
  return last && startSession(last.game, wallMs);
}

/** Call after every advance. Answers whether the hint on show is to change. */
export function followPractice(practice: Practice, session: Session, think: Thinker): boolean {
  const { piece, appearedMs } = session.match.players[0], before = practice.thought;
  if (practice.undone.at(-1)?.pieces !== piecesIn(session)) practice.undone = [];
  if (!practice.hinting || !piece) practice.thought = practice.thoughtFor = undefined;
  else if (practice.thoughtFor !== appearedMs) {
    practice.thought = askHint(session.game, session.match, 0, think);
    practice.thoughtFor = appearedMs;
  }
  return practice.thought !== before;
}
