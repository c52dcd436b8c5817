/** The list of puzzles, and the card that ends one. */
import { MODES } from "../../modes/list.ts";
import type { Game } from "../../record/game.ts";
import { PUZZLES } from "../../record/puzzle_list.ts";
import { choiceList, drawChoices } from "../../view/screens/choices.ts";
import { drawPage, drawPageNote, NOTED_LIST } from "../../view/screens/page.ts";
import { withHeldCommands } from "../game/held_commands.ts";
import { keysAt, playAgain, showAt, type Table } from "../game/table.ts";
import { drawShow } from "../game/viewing.ts";
import { positionFixture } from "../launch.ts";
import { controlList, createList, intentOf } from "../menus/list_control.ts";
import { pageScreen } from "../menus/page.ts";
import { createPanes } from "../menus/panes.ts";
import type { Screen, Shell } from "../screen.ts";
import { replayScreen } from "./replay.ts";

/** A solution's last clears need this long to play out. */
const SOLUTION_TAIL_MS = 2500;

function start(shell: Shell, game: Game): void {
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
          choose: () => start(shell, game),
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

export function puzzleEndScreen(shell: Shell, table: Table): Screen {
  const { game } = table.fixture, { title, solution } = game.puzzle!;
  const solved = table.judge!.verdict(table.session.match) === "solved";
  const index = PUZZLES.findIndex((listed) => listed.game.puzzle!.title === title && listed.game.mode === game.mode);
  const next = solved && index >= 0 ? PUZZLES[index + 1] : undefined;
  if (solved && index >= 0) shell.host.history.markSolved(PUZZLES[index].id);
  shell.host.sound.play({ name: solved ? "win" : "lose" });

  const restart = (): void => playAgain(shell, table), toList = (): void => shell.show(puzzlesScreen(shell));
  const shown = {
    ...game,
    players: game.players.map((player) => ({ ...player, handling: undefined })),
    inputs: solution,
  };
  const solving = { game: { ...shown, until: (solution.at(-1)?.ms ?? 0) + SOLUTION_TAIL_MS }, occasion: {} };
  const list = createList([
    ...next ? [{ label: "Next puzzle", choose: () => start(shell, next.game) }] : [],
    { label: "Try again", choose: restart },
    { label: "Show a solution", choose: () => shell.show(replayScreen(shell, solving, () => shell.show(screen))) },
    { label: "Puzzles", choose: toList },
  ]);
  const screen = withHeldCommands(shell, () => keysAt(shell, table), { quit: shell.quit, restart }, {
    handle: (event) => void (intentOf(event) === "back" ? toList() : controlList(shell, list, choiceList(list), event)),
    draw(scene): void {
      drawShow(shell, scene, { ...showAt(shell, table), recent: [] }, false);
      drawChoices(scene, solved ? "Solved!" : "Not quite", title, list);
    },
  });
  return screen;
}
