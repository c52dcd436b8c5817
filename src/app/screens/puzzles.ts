/** The list of puzzles: the game's own by mode, the trainers, and the player's. */
import { MODES } from "../../modes/list.ts";
import { PUZZLES } from "../../record/puzzle_list.ts";
import { drawBoardPicture, picturedList } from "../../view/screens/board_picture.ts";
import { drawPageNote } from "../../view/screens/page.ts";
import type { Show } from "../../view/show.ts";
import { CHOOSE, pageScreen } from "../menus/page.ts";
import { createPanes } from "../menus/panes.ts";
import { type BuiltInPuzzle, puzzleIn } from "../rounds/built_in_puzzles.ts";
import { positionSetup } from "../rounds/setup.ts";
import type { Screen, Shell } from "../screen.ts";
import { ownSubject } from "./own_puzzles.ts";
import { picturedRow, type Subject, type SubjectRow } from "./subject.ts";
import { trainingSubjects } from "./training/subjects.ts";

const GROUPS = MODES.map((mode) => ({ mode, puzzles: PUZZLES.filter(({ game }) => game.mode === mode) }))
  .filter(({ puzzles }) => puzzles.length > 0);

export function startPuzzle(shell: Shell, puzzle: BuiltInPuzzle): void {
  shell.play(positionSetup(puzzleIn(shell.say, puzzle), shell.settings));
}

function builtInSubjects(shell: Shell, solved: readonly string[]): Subject[] {
  const { say } = shell;
  return GROUPS.map(({ mode, puzzles }) => ({
    label: say(`mode-${mode.id}`),
    value: `${puzzles.filter(({ id }) => solved.includes(id)).length}/${puzzles.length}`,
    rows: puzzles.map((puzzle, i) =>
      picturedRow(shell, {
        label: `${i + 1}.  ${say(`puzzle-${puzzle.id}`)}`,
        value: solved.includes(puzzle.id) ? say("puzzles-solved") : "",
        note: say(`puzzle-${puzzle.id}.lesson`),
        choose: () => startPuzzle(shell, puzzle),
      }, puzzle.game)
    ),
  }));
}

export function puzzlesScreen(shell: Shell): Screen {
  let subjects: readonly Subject[] = [], picture: Show | undefined, { shape } = shell.sheet;
  const panes = createPanes(shell, {
    // Upright they are a grid, with no room for a count beside a name.
    subjects: () => subjects.map(({ label, value }) => ({ label, value: shape === "upright" ? undefined : value })),
    rowsOf: (subject) => [...subjects[subject].rows],
    layoutOf: (card) => picturedList(shell.sheet, card).list,
  });
  const row = (): SubjectRow => subjects[panes.subjects.selected].rows[panes.details.selected];
  return pageScreen(shell, {
    enter(): void {
      const solved = shell.host.history.solvedPuzzles();
      subjects = [...builtInSubjects(shell, solved), ...trainingSubjects(shell), ownSubject(shell, solved)];
      panes.refresh();
      picture = row().picture;
    },
    advance(): void {
      if (shape === shell.sheet.shape) return;
      shape = shell.sheet.shape;
      panes.refresh();
      shell.redraw();
    },
    handle(event): boolean {
      const taken = panes.handle(event);
      picture = row().picture;
      return taken;
    },
    hints: () => [CHOOSE, [panes.inDetails() ? row().doesKey ?? "does-play" : "does-open", "confirm"]],
    draw(canvas): void {
      panes.draw(canvas, shell.say("menu-puzzles"));
      if (picture) drawBoardPicture(canvas, picturedList(canvas.sheet, panes.card()).picture, picture);
      drawPageNote(canvas, row().note, panes.card());
    },
  });
}
