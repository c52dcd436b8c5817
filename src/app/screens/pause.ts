import { drawPause, pauseList } from "../../view/screens/pause.ts";
import { controlList, createList } from "../list_control.ts";
import type { Screen, Shell } from "../screen.ts";
import type { Table } from "./table.ts";

export function pauseScreen(shell: Shell, table: Table): Screen {
  const list = createList([
    { label: "Resume", choose: table.resume },
    { label: "Restart", choose: table.restart },
    { label: "Modes", choose: shell.openMenu },
    { label: "Quit", choose: shell.quit },
  ]);
  return {
    handle(event): void {
      if (event.kind === "press" && table.isPauseKey(event.code)) table.resume();
      else if (controlList(list, pauseList(list), event)) shell.redraw();
      else table.command(event);
    },
    draw(scene): void {
      table.draw(scene, true);
      drawPause(scene, table.session.game.mode, list);
    },
  };
}
