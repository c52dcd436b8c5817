import { drawResult, RESULT_LIST } from "../../view/screens/result.ts";
import { controlList, createList, intentOf } from "../list_control.ts";
import type { Screen, Shell } from "../screen.ts";
import type { Table } from "./table.ts";

export function resultScreen(shell: Shell, table: Table): Screen {
  const { game, match } = table.session;
  const list = createList([
    { label: "Play again", choose: table.restart },
    { label: "Modes", choose: shell.openMenu },
    { label: "Quit", choose: shell.quit },
  ]);
  return {
    handle(event): void {
      // Space is the drop key, and a player who has just lost is often still hitting it.
      if (event.kind === "press" && event.code === "Space") return;
      if (intentOf(event) === "back") shell.openMenu();
      else if (controlList(list, RESULT_LIST, event)) shell.redraw();
      else table.command(event);
    },
    draw(scene): void {
      table.draw(scene, false);
      drawResult(scene, { rules: game.rules, match, list });
    },
  };
}
