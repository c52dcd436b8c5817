/** All of a game's figures, as the body of a card. */
import type { Course } from "../../match/course.ts";
import type { CardBody } from "../../view/screens/choices.ts";
import { drawAllFigures } from "../../view/screens/figure_lines.ts";
import { drawPage } from "../../view/screens/page.ts";
import type { Show } from "../../view/show.ts";
import { keysOutsideGames } from "../controls/bindings.ts";
import { cardScreen } from "../menus/card.ts";
import type { Item } from "../menus/list_control.ts";
import type { Screen, Shell } from "../screen.ts";

/** It stays empty while there is nothing to show. */
export function figuresBody(shell: Shell, shown: () => Show | undefined, best?: () => Course | undefined): CardBody {
  return {
    get height(): number {
      return shell.sheet.shape === "desk" ? 264 : 320;
    },
    deskWidth: 600,
    draw(canvas, box): void {
      const show = shown();
      if (show) drawAllFigures(canvas, box, show, best?.());
    },
  };
}

/** For a result's menu on a touch screen, where the result itself has no room for them. */
export function figuresRows(shell: Shell, shown: () => Show, best?: () => Course | undefined): Item[] {
  const { say } = shell;
  const card = (): Screen =>
    cardScreen(shell, {
      title: say("result-figures"),
      note: () => say(`mode-${shown().mode.id}`),
      body: figuresBody(shell, shown, best),
      rows: [{ label: say("menu-back"), choose: () => shell.back() }],
      keys: () => keysOutsideGames(shell.host, shell.settings.keys),
      drawUnder: (canvas) => drawPage(canvas, "", []),
    });
  return shell.byTouch ? [{ label: say("result-figures"), choose: () => shell.open(card()) }] : [];
}
