/** Stores a round in the history: every few seconds, whenever it is left, and the moment it ends. */
import { hashMatch } from "../../../sim/hash.ts";
import { startMatch } from "../../../sim/start.ts";
import type { Shell } from "../../screen.ts";
import { entryOf } from "../entry.ts";
import type { LocalRound } from "../local_round.ts";
import { nextRound } from "../rematch.ts";
import type { Plugin } from "../round.ts";
import { recordingOf } from "../session.ts";

const CHECKPOINT_MS = 3000;

export function autosavePlugin(shell: Shell, round: LocalRound): Plugin {
  const { history } = shell.host, { setup, session } = round;
  const endingHash = (): string | undefined =>
    session.timeline.match.status === "playing" ? undefined : hashMatch(session.timeline.match);
  /** An end that a file came with, or that an undo and a redo lead back to, adds nothing. */
  const knownEndings = new Set([endingHash()]);
  let dueMs = Infinity, wasOver = round.isOver(), isFinished = false, isSaved = false;

  function save(): void {
    const { match } = session.timeline, ending = endingHash(), { name } = shell.settings.player;
    dueMs = round.isOver() ? Infinity : shell.nowMs + CHECKPOINT_MS;
    if (ending && knownEndings.has(ending)) return history.abandon(round.storedId!);
    // A game that has not begun holds nothing, unless it carries the score of a match or has been undone to there.
    if (match.ms === 0 && !setup.details.wins && !isSaved) return;
    // A finished game stays in the history as it ended, whatever is undone afterwards.
    if (isFinished) round.storedId = history.newId();
    const saved = { game: recordingOf(session), details: setup.details };
    history.save(entryOf(round.storedId!, name, setup, match), saved, setup.continues);
    [isSaved, isFinished] = [true, ending !== undefined];
    knownEndings.add(ending);
    const next = nextRound(shell, round);
    if (next) history.save(entryOf(next.continues, name, next, startMatch(next.game.rules, next.game)), next);
  }

  round.storedId = history.newId();
  return {
    enter: () => void (dueMs = shell.nowMs + CHECKPOINT_MS),
    advance(): void {
      if (round.isOver() !== wasOver || shell.nowMs >= dueMs) save();
      wasOver = round.isOver();
    },
    wakeMs: () => dueMs,
    leave: save,
    // It may have been left during its countdown, without ever being on top.
    close: () => isSaved || save(),
  };
}
