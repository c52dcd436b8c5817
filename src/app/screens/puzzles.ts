/** The list of puzzles. */
import { MODES } from "../../modes/list.ts";
import { PUZZLES } from "../../record/puzzle_list.ts";
import { drawBoardPicture, picturedList } from "../../view/screens/board_picture.ts";
import { drawPageNote } from "../../view/screens/page.ts";
import { CHOOSE, pageScreen } from "../menus/page.ts";
import { createPanes } from "../menus/panes.ts";
import { type BuiltInPuzzle, puzzleIn } from "../rounds/built_in_puzzles.ts";
import { stillShow } from "../rounds/local_round.ts";
import { startSession } from "../rounds/session.ts";
import { positionSetup } from "../rounds/setup.ts";
import type { Screen, Shell } from "../screen.ts";

const GROUPS = MODES.map((mode) => ({ mode, puzzles: PUZZLES.filter(({ game }) => game.mode === mode) }))
  .filter(({ puzzles }) => puzzles.length > 0);

export function startPuzzle(shell: Shell, puzzle: BuiltInPuzzle): void {
  shell.play(positionSetup(puzzleIn(shell.say, puzzle), shell.settings));
}

export function puzzlesScreen(shell: Shell): Screen {
  const { say } = shell;
  let solved: string[] = [];
  const pictures = new Map(
    PUZZLES.map((
      { id, game },
    ) => [id, stillShow(shell, { setup: { game, details: {} }, session: startSession(game) })]),
  );
  const panes = createPanes(shell, {
    subjects: () =>
      GROUPS.map(({ mode, puzzles }) => ({
        label: say(`mode-${mode.id}`),
        value: `${puzzles.filter(({ id }) => solved.includes(id)).length}/${puzzles.length}`,
      })),
    rowsOf: (group) =>
      GROUPS[group].puzzles.map((puzzle, i) => ({
        label: `${i + 1}.  ${say(`puzzle-${puzzle.id}`)}`,
        value: solved.includes(puzzle.id) ? say("puzzles-solved") : "",
        choose: () => startPuzzle(shell, puzzle),
      })),
    layoutOf: (card) => picturedList(shell.sheet, card).list,
  });
  return pageScreen(shell, {
    enter(): void {
      solved = shell.host.history.solvedPuzzles();
      panes.refresh();
    },
    handle: panes.handle,
    hints: () => [CHOOSE, [panes.inDetails() ? "does-play" : "does-open", "confirm"]],
    draw(canvas): void {
      const { id } = GROUPS[panes.subjects.selected].puzzles[panes.details.selected];
      panes.draw(canvas, say("menu-puzzles"));
      drawBoardPicture(canvas, picturedList(canvas.sheet, panes.card()).picture, pictures.get(id)!);
      drawPageNote(canvas, say(`puzzle-${id}.lesson`), panes.card());
    },
  });
}
