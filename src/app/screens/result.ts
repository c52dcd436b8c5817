import { drawResult, resultList } from "../../view/screens/result.ts";
import { controlOf } from "../controls/bindings.ts";
import { withHeldCommands } from "../game/held_commands.ts";
import { hasNextRound, keysAt, replayed, showAt, type Table, winsAt } from "../game/table.ts";
import { drawShow } from "../game/viewing.ts";
import { controlList, createList, intentOf } from "../menus/list_control.ts";
import type { Screen, Shell } from "../screen.ts";

export function resultScreen(shell: Shell, table: Table): Screen {
  const midMatch = hasNextRound(table);
  const again = (): void => shell.play(replayed(shell, table, midMatch ? winsAt(table) : undefined));
  const list = createList([
    { label: midMatch ? "Next round" : table.seats.length > 1 ? "Rematch" : "Play again", choose: again },
    { label: "Modes", choose: shell.openMenu },
    { label: "Quit", choose: shell.quit },
  ]);
  return withHeldCommands(shell, () => keysAt(shell, table), { quit: shell.quit }, {
    handle(event): void {
      if (event.kind === "press" && controlOf(keysAt(shell, table).general, event.code) === "restart") again();
      else if (intentOf(event) === "back") shell.openMenu();
      else if (controlList(list, resultList(list), event)) shell.redraw();
    },
    draw(scene): void {
      const show = { ...showAt(shell, table), recent: [] };
      drawShow(shell, scene, show, false);
      drawResult(scene, { show, list });
    },
  });
}
