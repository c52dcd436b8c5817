/** The list of puzzles. */
import { MODES } from "../../modes/list.ts";
import type { Game } from "../../record/game.ts";
import { PUZZLES } from "../../record/puzzle_list.ts";
import { drawPage, drawPageNote, NOTED_LIST } from "../../view/screens/page.ts";
import { positionFixture } from "../launch.ts";
import { pageScreen } from "../menus/page.ts";
import { createPanes } from "../menus/panes.ts";
import type { Screen, Shell } from "../screen.ts";

export function startPuzzle(shell: Shell, game: Game): void {
  shell.play(positionFixture(game, shell.settings.handling));
}

export function puzzlesScreen(shell: Shell): Screen {
  const solved = shell.host.history.solvedPuzzles();
  const groups = MODES.map((mode) => ({ mode, puzzles: PUZZLES.filter(({ game }) => game.mode === mode) }))
    .filter(({ puzzles }) => puzzles.length > 0);
  const panes = createPanes(shell, {
    subjects: groups.map(({ mode, puzzles }) => {
      return {
        label: mode.title,
        value: `${puzzles.filter(({ id }) => solved.includes(id)).length}/${puzzles.length}`,
      };
    }),
    rowsOf: (group) =>
      groups[group].puzzles.map(({ id, game }, i) => {
        return {
          label: `${i + 1}.  ${game.puzzle!.title}`,
          value: solved.includes(id) ? "Solved" : "",
          choose: () => startPuzzle(shell, game),
        };
      }),
    layoutOf: () => NOTED_LIST,
  });
  return pageScreen(shell, {
    handle: panes.handle,
    back: shell.openTitle,
    hints: () => [["Choose", "up", "down"], [panes.inDetails() ? "Play" : "Open", "confirm"]],
    draw(scene): void {
      drawPage(scene, "Puzzles");
      panes.draw(scene);
      drawPageNote(scene, groups[panes.subjects.selected].puzzles[panes.details.selected].game.puzzle!.lesson);
    },
  });
}
