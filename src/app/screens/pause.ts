import { drawPause, pauseList } from "../../view/screens/pause.ts";
import { withHeldCommands } from "../game/held_commands.ts";
import { isPauseKey, keysAt, replayed, showAt, type Table } from "../game/table.ts";
import { drawShow } from "../game/viewing.ts";
import { controlList, createList } from "../menus/list_control.ts";
import type { Screen, Shell } from "../screen.ts";

export function pauseScreen(shell: Shell, table: Table, resume: () => void): Screen {
  const restart = (): void => shell.play(replayed(shell, table));
  const list = createList([
    { label: "Resume", choose: resume },
    { label: "Restart", choose: restart },
    { label: "Modes", choose: shell.openMenu },
    { label: "Quit", choose: shell.quit },
  ]);
  return withHeldCommands(shell, () => keysAt(shell, table), { quit: shell.quit, restart }, {
    handle(event): void {
      if (isPauseKey(shell, table, event)) resume();
      else if (controlList(list, pauseList(list), event)) shell.redraw();
    },
    draw(scene): void {
      drawShow(shell, scene, { ...showAt(shell, table), hidden: true }, false);
      drawPause(scene, table.session.game.mode, list);
    },
  });
}
