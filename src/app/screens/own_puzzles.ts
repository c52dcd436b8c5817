/** The subject of the Puzzles screen that has the player's own, and the ways into the editor. */
import type { Game } from "../../record/game.ts";
import { writeGame, writePosition } from "../../record/write.ts";
import { isUnplayed } from "../../record/position.ts";
import type { Canvas } from "../../view/canvas.ts";
import { drawSky } from "../../view/sky.ts";
import { keysOutsideGames } from "../controls/bindings.ts";
import { cardScreen } from "../menus/card.ts";
import type { Item } from "../menus/list_control.ts";
import { causeIn, type OwnPuzzle, ownPuzzles, solvedMarkOf } from "../own_puzzles.ts";
import { ownSetup } from "../rounds/trial.ts";
import type { Shell } from "../screen.ts";
import { editClipboard, withEditor } from "./editor/loading.ts";
import { replayScreen } from "./replay.ts";
import { picturedRow, type Subject, type SubjectRow } from "./subject.ts";

function openCard(shell: Shell, title: string, note: string, rows: readonly Item[]): void {
  const keys = keysOutsideGames(shell.host, shell.settings.keys), drawUnder = (canvas: Canvas): void => drawSky(canvas);
  shell.open(cardScreen(shell, { title, note: () => note, rows, keys: () => keys, drawUnder }));
}

function askToDelete(shell: Shell, { name, title }: OwnPuzzle): void {
  const { say } = shell;
  function remove(): void {
    try {
      shell.host.puzzles.remove(name);
    } catch (error) {
      shell.notify(say("own-not-deleted", { cause: causeIn(error) }));
    }
    shell.goTo("puzzles");
  }
  openCard(shell, say("own-delete.question"), title, [
    { label: say("own-delete.no"), choose: () => shell.back() },
    { label: say("own-delete"), choose: remove },
  ]);
}

function rowsFor(shell: Shell, name: string, game: Game): Item[] {
  const { say } = shell;
  function play(): void {
    if (game.online) shell.replace(replayScreen(shell, { game, details: {} }));
    else shell.play(ownSetup(shell, game, name));
  }
  function edit(): void {
    shell.back();
    withEditor(shell, (editor) => editor.openGame(shell, game, name));
  }
  function copy(): void {
    shell.host.setClipboard((game.puzzle && isUnplayed(game) ? writePosition : writeGame)(game));
    shell.notify(say("copied-file"));
  }
  return [
    { label: say("menu-play"), choose: play },
    { label: say("own-edit"), choose: edit },
    { label: say("editor-copy-file"), choose: copy },
  ];
}

function puzzleRow(shell: Shell, puzzle: OwnPuzzle, isSolved: boolean): SubjectRow {
  const { say } = shell, { name, title: label, game } = puzzle;
  function choose(): void {
    openCard(shell, say("own-card"), label, [
      ...game ? rowsFor(shell, name, game) : [],
      { label: say("own-delete"), choose: () => askToDelete(shell, puzzle) },
      { label: say("menu-back"), choose: () => shell.back() },
    ]);
  }
  const row = { id: name, label, doesKey: "does-open", choose };
  if (!puzzle.game) {
    return { ...row, value: say("own-unreadable"), note: say("bad-file", { name: label, cause: puzzle.fault }) };
  }
  const note = puzzle.game.puzzle?.lesson ?? say("own-no-goal");
  return picturedRow(shell, { ...row, value: isSolved ? say("puzzles-solved") : "", note }, puzzle.game);
}

function listed(shell: Shell): OwnPuzzle[] {
  try {
    return ownPuzzles(shell.host.puzzles);
  } catch (error) {
    shell.notify(shell.say("own-not-listed", { cause: causeIn(error) }));
    return [];
  }
}

export function ownSubject(shell: Shell, solved: readonly string[]): Subject {
  const { say } = shell, puzzles = listed(shell);
  const isSolved = ({ name }: OwnPuzzle): boolean => solved.includes(solvedMarkOf(name));
  const way = (id: string, choose: () => void): SubjectRow => {
    return { id, label: say(id), note: say(`${id}.note`), doesKey: "does-open", choose };
  };
  return {
    label: say("own-puzzles"),
    value: puzzles.length > 0 ? `${puzzles.filter(isSolved).length}/${puzzles.length}` : undefined,
    rows: [
      way("own-new", () => withEditor(shell, (editor) => editor.openBlank(shell))),
      way("own-carry-on", () => withEditor(shell, (editor) => editor.carryOn(shell))),
      way("own-paste", () => editClipboard(shell)),
      ...puzzles.map((puzzle) => puzzleRow(shell, puzzle, isSolved(puzzle))),
    ],
  };
}
