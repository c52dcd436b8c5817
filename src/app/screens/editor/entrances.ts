/** All that the rest of the app asks of the editor. It is reached through `loading.ts`. */
import type { Game } from "../../../record/game.ts";
import { writePosition } from "../../../record/write.ts";
import { DEFAULT_HANDLING } from "../../../sim/handling.ts";
import type { Match } from "../../../sim/state.ts";
import { benchOf } from "../../editor/bench.ts";
import { copyPosition, draftIn } from "../../editor/commands.ts";
import { blankDraft, type Draft, draftOf, draftOfPage, gameOf } from "../../editor/draft.ts";
import { positionAt } from "../../editor/edits.ts";
import type { Shell } from "../../screen.ts";
import { editorScreen } from "./editor.ts";
import { puzzleScreen } from "./puzzle.ts";

/** What it held before is one undo away. */
function open(shell: Shell, draft?: Draft): void {
  const bench = benchOf(shell);
  if (draft) bench.change(draft);
  shell.open(editorScreen(shell, bench));
}

export function carryOn(shell: Shell): void {
  open(shell);
}

export function openBlank(shell: Shell): void {
  open(shell, blankDraft());
}

/** If it can be read, it takes the place of all but the list of puzzles. */
export function openText(shell: Shell, text: string): void {
  const draft = draftIn(shell, text);
  if (!draft) return;
  shell.goTo("puzzles");
  open(shell, draft);
}

/** `name` is its file among the player's own. */
export function openGame(shell: Shell, game: Game, name?: string): void {
  open(shell, draftOf(shell.say, game, name));
}

export function openMoment(shell: Shell, game: Game, match: Match, seat: number): void {
  open(shell, { position: positionAt(game, match, seat), file: {} });
}

export function copyMoment(shell: Shell, game: Game, match: Match, seat: number): void {
  copyPosition(shell, positionAt(game, match, seat));
}

/** The draft that `tried` began from. The editor holds it, unless the try was started or stored by another run. */
function draftTried(shell: Shell, tried: Game): Draft {
  const { say, givenFumen } = shell, start = { ...tried, inputs: [], until: 0 };
  const fileOf = (game: Game): string => writePosition({ ...game, seed: 0 });
  const { draft: held } = benchOf(shell), given = givenFumen ? [draftOfPage(givenFumen, 0)] : [];
  const drafts = held.source ? [held, ...given] : [...given, held];
  const isTried = (draft: Draft): boolean => fileOf(gameOf(say, draft)) === fileOf(start);
  return drafts.find(isTried) ?? draftOf(say, start);
}

/** If it solved its puzzle, the inputs of `tried` become the solution. */
export function returnFrom(shell: Shell, tried: Game, isSolution: boolean): void {
  const bench = benchOf(shell), draft = draftTried(shell, tried), { handling } = tried.players[0];
  const isDefault = Object.entries(handling ?? {}).every(([key, value]) =>
    Reflect.get(DEFAULT_HANDLING, key) === value
  );
  const solved = { solution: tried.inputs, handling: isDefault ? undefined : handling };
  shell.goTo("puzzles");
  open(shell, isSolution ? { ...draft, solved } : draft === bench.draft ? undefined : draft);
  if (isSolution) shell.open(puzzleScreen(shell, bench));
}
