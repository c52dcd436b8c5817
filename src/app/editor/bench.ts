/** The editor's draft with its past, which lasts while the app runs. The draft itself is stored, and lasts longer. */
import { writePosition } from "../../record/write.ts";
import { causeIn, DRAFT_NAME, readOwnPuzzle } from "../own_puzzles.ts";
import type { Shell } from "../screen.ts";
import { blankDraft, type Draft, draftOf, gameOf } from "./draft.ts";

const MOST_STEPS = 500;

export interface Bench {
  readonly draft: Draft;
  /** Changes in a row with the same `gesture` are undone as one. */
  change(draft: Draft, gesture?: unknown): void;
  undo(): void;
  redo(): void;
  store(): void;
}

function createBench(shell: Shell): Bench {
  const { say, host: { puzzles } } = shell, kept = readOwnPuzzle(puzzles, DRAFT_NAME)?.game;
  const past: Draft[] = [], future: Draft[] = [];
  let draft = kept ? draftOf(say, kept) : blankDraft(), stored = draft, lastGesture: unknown;

  function move(from: Draft[], to: Draft[]): void {
    if (from.length === 0) return;
    to.push(draft);
    [draft, lastGesture] = [from.pop()!, undefined];
  }

  return {
    get draft() {
      return draft;
    },
    change(next, gesture): void {
      if (gesture === undefined || gesture !== lastGesture) past.push(draft);
      if (past.length > MOST_STEPS) past.shift();
      future.length = 0;
      [draft, lastGesture] = [next, gesture];
    },
    undo: () => move(past, future),
    redo: () => move(future, past),
    store(): void {
      if (draft === stored) return;
      stored = draft;
      try {
        puzzles.write(DRAFT_NAME, writePosition(gameOf(say, draft)));
      } catch (error) {
        shell.notify(say("editor-not-kept", { cause: causeIn(error) }));
      }
    },
  };
}

const BENCHES = new WeakMap<Shell, Bench>();

export function benchOf(shell: Shell): Bench {
  if (!BENCHES.has(shell)) BENCHES.set(shell, createBench(shell));
  return BENCHES.get(shell)!;
}
