import { choiceList, drawChoices } from "../../view/screens/choices.ts";
import { withHeldCommands } from "../game/held_commands.ts";
import { commandAt, keysAt, playAgain, showAt, type Table } from "../game/table.ts";
import { drawShow } from "../game/viewing.ts";
import { controlList, createList, intentOf, type Item } from "../menus/list_control.ts";
import type { Screen, Shell } from "../screen.ts";
import { travel } from "./play.ts";
import { puzzlesScreen } from "./puzzles.ts";
import { settingsScreen } from "./settings.ts";

/** Practice's keys again as rows, for a gamepad or a mouse. */
function practiceRows(shell: Shell, table: Table, resume: () => void): Item[] {
  const { practice } = table;
  if (!practice) return [];
  const toggleHint = (): void => {
    practice.hinting = !practice.hinting;
    resume();
  };
  return [
    { label: "Undo", choose: () => travel(shell, table, "undo") },
    { label: "Redo", choose: () => travel(shell, table, "redo") },
    { label: practice.hinting ? "Hide the hint" : "Show a hint", choose: toggleHint },
  ];
}

export function pauseScreen(shell: Shell, table: Table, resume: () => void): Screen {
  const { mode, puzzle } = table.session.game;
  const restart = (): void => playAgain(shell, table);
  const list = createList([
    { label: "Resume", choose: resume },
    { label: "Restart", choose: restart },
    ...practiceRows(shell, table, resume),
    { label: "Settings", choose: () => shell.show(settingsScreen(shell, () => shell.show(screen))) },
    puzzle
      ? { label: "Puzzles", choose: () => shell.show(puzzlesScreen(shell)) }
      : { label: "Other games", choose: shell.openModes },
    { label: "Quit", choose: shell.quit },
  ]);
  shell.host.sound.play({ name: "pause" });
  const screen = withHeldCommands(shell, () => keysAt(shell, table), { quit: shell.quit, restart }, {
    handle(event): void {
      if (commandAt(shell, table, event) === "pause" || intentOf(event) === "back") resume();
      else controlList(shell, list, choiceList(list), event);
    },
    draw(scene): void {
      drawShow(shell, scene, { ...showAt(shell, table), hidden: true }, false);
      drawChoices(scene, "Paused", puzzle?.title ?? `${mode.title}, saved so far`, list);
    },
  });
  return screen;
}
