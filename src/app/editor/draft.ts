/** What the editor holds: a position, and all that would make it a puzzle. */
import type { Fumen, FumenPage } from "../../record/fumen.ts";
import { type Game, LIMITS, withTimeLimit } from "../../record/game.ts";
import type { Puzzle, PuzzleGoal } from "../../record/puzzle.ts";
import { clipped } from "../../record/text.ts";
import { runGame } from "../../match/run.ts";
import type { Say } from "../../text/say.ts";
import { blankPosition, positionAt, setupOf } from "./edits.ts";

export interface Draft {
  readonly position: Game;
  /** With no `pieces`, there are as many as the queue and the hold have. */
  readonly goal?: Partial<PuzzleGoal>;
  readonly title?: string;
  /** Without one, the goal is put into words. */
  readonly lesson?: string;
  readonly solved?: Pick<Puzzle, "solution" | "handling">;
  /** What saving replaces. All that is edited from one draft shares it, so that an undo does not forget it. */
  readonly file: { name?: string };
  /** The fumen that it came from, and which page. */
  readonly source?: { readonly fumen: Fumen; readonly index: number } & Omit<FumenPage, "game">;
}

/** Whatever was true only of the old position goes. */
export function withPosition(draft: Draft, position: Game): Draft {
  return { ...draft, position, solved: undefined, source: draft.source && { ...draft.source, placed: undefined } };
}

export function piecesGiven({ position }: Pick<Draft, "position">): number {
  const { queue, hold } = setupOf(position);
  return Math.max(1, Math.min(LIMITS.queue, queue.length + (hold ? 1 : 0)));
}

/** As much of the goal as the rules allow, if that asks for anything. */
function goalOf(draft: Draft): PuzzleGoal | undefined {
  const { goal = {}, position: { rules } } = draft;
  const asked = {
    lines: goal.lines || undefined,
    chain: rules.fruits && goal.chain || undefined,
    tSpin: rules.spin && goal.tSpin || undefined,
    empty: goal.empty || undefined,
  };
  return Object.values(asked).some(Boolean) ? { pieces: goal.pieces || piecesGiven(draft), ...asked } : undefined;
}

function goalInWords(say: Say, { rules }: Game, { pieces, lines, chain, tSpin, empty }: PuzzleGoal): string {
  const tasks = [
    lines && say(rules.size.depth > 1 ? "asks-layers" : "asks-rows", { count: lines }),
    chain && say("asks-chain", { count: chain }),
    tSpin && say("asks-t-spin", { count: tSpin }),
    empty && say("asks-empty"),
  ].filter((task) => typeof task === "string");
  const all = tasks.reduce((first, second) => say("asks-both", { first, second }));
  return clipped(say("asks", { pieces, tasks: all }), LIMITS.lesson);
}

/** A puzzle if it has a goal. */
export function gameOf(say: Say, draft: Draft): Game {
  const { position, title, lesson, solved } = draft, goal = goalOf(draft);
  const puzzle = goal && {
    title: title || say("editor-untitled"),
    lesson: lesson || goalInWords(say, position, goal),
    goal,
    solution: [],
    ...solved,
  };
  return { ...position, puzzle };
}

/** A puzzle as it starts, and any other game as it ends. Only a puzzle is saved over its file, `name`. */
export function draftOf(say: Say, game: Game, name?: string): Draft {
  if (!game.puzzle) return { position: positionAt(game, runGame(game), 0, game.gravity), file: {} };
  const start = { ...game, inputs: [], until: 0 }, { title, lesson, goal, solution, handling } = game.puzzle;
  const position = withTimeLimit(positionAt(start, runGame(start), 0, game.gravity), game.timeLimit);
  return {
    position,
    goal: goal.pieces === piecesGiven({ position }) ? { ...goal, pieces: undefined } : goal,
    title: title === say("editor-untitled") ? undefined : title,
    lesson: lesson === goalInWords(say, game, goal) ? undefined : lesson,
    solved: solution.length > 0 ? { solution, handling } : undefined,
    file: { name },
  };
}

export function blankDraft(): Draft {
  return { position: blankPosition(), file: {} };
}

export function draftOfPage(fumen: Fumen, index: number): Draft {
  const { game, ...page } = fumen.page(index);
  return { position: game, file: {}, source: { fumen, index, ...page } };
}
