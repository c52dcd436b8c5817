/** Before a round for several or a continued game: the stacks, each player's keys, and time to find them. */
import { drawCountdown } from "../../view/countdown.ts";
import { drawGame } from "../../view/game.ts";
import { stacksOnly } from "../../view/show.ts";
import { withHeldShortcuts } from "../menus/held_shortcuts.ts";
import { actFor, keysOf, type Round, roundShow } from "../rounds/round.ts";
import { buttonAt } from "../rounds/thumbs.ts";
import type { Screen, Shell } from "../screen.ts";
import { shortcutIn } from "./play.ts";

const COUNT = 3;
const BEAT_MS = 1000;

export function countdownScreen(shell: Shell, round: Round): Screen {
  let startMs = Infinity, left = COUNT;
  return withHeldShortcuts(shell, () => keysOf(shell, round), undefined, {
    enter(): void {
      [startMs, left] = [shell.nowMs + COUNT * BEAT_MS, COUNT];
      shell.host.sound.play({ name: "count" });
    },
    handle(event): void {
      const isTapped = event.kind === "click" && shell.byTouch && buttonAt(shell, round, event.at)?.control === "pause";
      if (event.kind === "blur" || shortcutIn(shell, round, event) === "pause" || isTapped) actFor(round, "pause")?.();
    },
    advance(): void {
      const now = Math.ceil((startMs - shell.nowMs) / BEAT_MS);
      if (now === left) return;
      left = now;
      shell.host.sound.play({ name: left > 0 ? "count" : "go" });
      if (left > 0) shell.redraw();
      else shell.back();
    },
    wakeMs: () => startMs - (left - 1) * BEAT_MS,
    draw(canvas): void {
      const show = stacksOnly(roundShow(shell, round));
      drawGame(canvas, show);
      drawCountdown(canvas, show, left);
    },
  });
}
