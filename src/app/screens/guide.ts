import { defaultOptions, type Mode } from "../../modes/mode.ts";
import { drawGuide } from "../../view/screens/guide.ts";
import { keyMap } from "../controls/bindings.ts";
import { gestureHelp, seatHelp } from "../controls/help.ts";
import { guideFrames } from "../menus/guide_frames.ts";
import { intentOf } from "../menus/list_control.ts";
import { pageScreen } from "../menus/page.ts";
import type { Screen, Shell } from "../screen.ts";

/** How to play one mode. */
export function guideScreen(shell: Shell, mode: Mode, play: () => void): Screen {
  const frames = guideFrames(shell.say, mode, shell.settings.look), rules = mode.rules(defaultOptions(mode));
  return pageScreen(shell, {
    handle(event): boolean {
      if (intentOf(event) === "confirm") play();
      return false;
    },
    hints: () => [["does-play", "confirm"]],
    draw(canvas): void {
      if (shell.byTouch) return drawGuide(canvas, frames, [gestureHelp(shell.say, rules)]);
      const { seats } = keyMap(shell.host, shell.settings.keys, rules, frames[0].seats.map(() => "keys"));
      drawGuide(canvas, frames, seats.map((bindings) => seatHelp(shell.host, rules, bindings, shell.byPad)));
    },
  });
}
