/** A small card of choices over another picture. */
import type { Scene } from "../../scene/scene.ts";
import { choiceList, drawChoices } from "../../view/screens/choices.ts";
import { controlOf, type KeyMap } from "../controls/bindings.ts";
import { withHeldCommands } from "../game/held_commands.ts";
import type { Screen, Shell } from "../screen.ts";
import { controlList, createList, intentOf, type Item } from "./list_control.ts";

export interface Card {
  readonly title: string;
  readonly note: string;
  readonly rows: readonly Item[];
  /** For the back key, and for the pause key. */
  back(): void;
  restart?(): void;
  keys(): KeyMap;
  drawUnder(scene: Scene): void;
}

export function cardScreen(shell: Shell, { title, note, rows, back, restart, keys, drawUnder }: Card): Screen {
  const list = createList(rows);
  return withHeldCommands(shell, keys, { quit: shell.quit, restart }, {
    handle(event): void {
      if (intentOf(event) === "back" || (event.kind === "press" && controlOf(keys().general, event.code) === "pause")) {
        back();
      } else controlList(shell, list, choiceList(list), event);
    },
    draw(scene): void {
      drawUnder(scene);
      drawChoices(scene, title, note, list);
    },
  });
}
