/** A small card of choices over another picture. */
import { contains } from "../../scene/scene.ts";
import type { Canvas } from "../../view/canvas.ts";
import { type CardBody, choicesLayout, drawChoices } from "../../view/screens/choices.ts";
import { type KeyMap, shortcutOf } from "../controls/bindings.ts";
import type { Lifetime, Screen, Shell } from "../screen.ts";
import { withHeldShortcuts } from "./held_shortcuts.ts";
import { controlList, createList, intentOf, type Item } from "./list_control.ts";

export interface Card extends Lifetime, Pick<Screen, "isMoving" | "isInPlay"> {
  readonly title: string;
  note(): string;
  readonly body?: CardBody;
  readonly rows: readonly Item[];
  /** For the back key and the pause key, if they are to do more than take the card away. */
  back?(): void;
  restart?(): void;
  /** The same card made again, for one from which the language can be changed. */
  afresh?(): Screen;
  keys(): KeyMap;
  drawUnder(canvas: Canvas): void;
  drawBeside?(canvas: Canvas): void;
}

export function cardScreen(shell: Shell, card: Card): Screen {
  const {
      title,
      note,
      body,
      rows,
      back = (): void => shell.back(),
      restart,
      afresh,
      keys,
      drawUnder,
      drawBeside,
      ...lifetime
    } = card,
    list = createList(rows);
  const language = shell.say("language");
  return withHeldShortcuts(shell, keys, restart, {
    ...lifetime,
    enter: () => afresh && shell.say("language") !== language ? shell.replace(afresh()) : lifetime.enter?.(),
    handle(event): void {
      const layout = choicesLayout(shell.sheet, list, body);
      const isCrossed = event.kind === "click" && layout.cross && contains(layout.cross, event.at);
      const isPause = event.kind === "press" && shortcutOf(keys(), event.code) === "pause";
      if (intentOf(event) === "back" || isPause || isCrossed) back();
      else controlList(shell, list, layout.list, event);
    },
    draw(canvas): void {
      drawUnder(canvas);
      drawChoices(canvas, title, note(), list, body);
      drawBeside?.(canvas);
    },
  });
}
