import { restart, travel } from "../game/rematch.ts";
import { keysAt, showAt, type Table } from "../game/table.ts";
import { drawShow } from "../game/viewing.ts";
import { cardScreen } from "../menus/card.ts";
import type { Item } from "../menus/list_control.ts";
import type { Screen, Shell } from "../screen.ts";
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
  const { mode, puzzle } = table.session.game, again = (): void => restart(shell, table);
  shell.host.sound.play({ name: "pause" });
  const screen = cardScreen(shell, {
    title: "Paused",
    note: puzzle?.title ?? `${mode.title}, saved so far`,
    rows: [
      { label: "Resume", choose: resume },
      { label: "Restart", choose: again },
      ...practiceRows(shell, table, resume),
      { label: "Settings", choose: () => shell.show(settingsScreen(shell, () => shell.show(screen))) },
      puzzle
        ? { label: "Puzzles", choose: () => shell.show(puzzlesScreen(shell)) }
        : { label: "Other games", choose: shell.openModes },
      { label: "Quit", choose: shell.quit },
    ],
    back: resume,
    restart: again,
    keys: () => keysAt(shell, table),
    drawUnder: (scene) => drawShow(shell, scene, { ...showAt(shell, table), hidden: true }, false),
  });
  return screen;
}
