/** Before a race, a round for several or a continued game: the queue, each player's keys, and time to find them. */
import { isShift } from "../../sim/actions.ts";
import { drawCountdown, whileCounting } from "../../view/countdown.ts";
import { drawGame } from "../../view/game.ts";
import { withHeldShortcuts } from "../menus/held_shortcuts.ts";
import { actFor, keysOf, type Round, roundShow } from "../rounds/round.ts";
import { buttonAt } from "../rounds/thumbs.ts";
import type { Lifetime, Screen, Shell, TouchEvent } from "../screen.ts";
import { shortcutIn } from "./play.ts";

const BEAT_MS = 1000;

/** `play` is the screen beneath it, and `meanwhile` any work that is best done before that begins. */
export function countdownScreen(shell: Shell, round: Round, play: Screen, meanwhile?: Lifetime): Screen {
  const fingers = new Map<number, TouchEvent>();
  // A game that has been come back to is not given up by a slip of the hand.
  const restart = round.moment().match.ms === 0 ? actFor(round, "restart") : undefined;
  let startMs = Infinity, left = 0;

  /** The play screen finds the keys that are down by itself, but must be told of fingers on directions. */
  function start(): void {
    const held = [...fingers.values()].filter(({ at }) => isShift(buttonAt(shell, round, at)?.control ?? ""));
    shell.back();
    for (const touch of held) play.handle({ ...touch, phase: "down" });
    if (held.length > 0) round.seats.find(({ person }) => person)?.person?.keys.tap("charge");
  }

  return withHeldShortcuts(shell, () => keysOf(shell, round), restart, {
    enter(): void {
      left = Math.max(1, shell.settings.racing.countdown);
      startMs = shell.nowMs + shell.settings.racing.countdown * BEAT_MS;
      fingers.clear();
      shell.host.sound.play({ name: "count" });
    },
    handle(event): void {
      if (event.kind === "touch") {
        if (event.phase === "down" || event.phase === "move") fingers.set(event.id, event);
        else fingers.delete(event.id);
      }
      const isTapped = event.kind === "click" && shell.byTouch && buttonAt(shell, round, event.at)?.control === "pause";
      if (event.kind === "blur" || shortcutIn(shell, round, event) === "pause" || isTapped) actFor(round, "pause")?.();
    },
    advance(): void {
      meanwhile?.advance?.();
      const now = Math.ceil((startMs - shell.nowMs) / BEAT_MS);
      if (now >= left) return;
      left = now;
      shell.host.sound.play({ name: left > 0 ? "count" : "go" });
      if (left > 0) shell.redraw();
      else start();
    },
    wakeMs: () => Math.min(startMs - (left - 1) * BEAT_MS, meanwhile?.wakeMs?.() ?? Infinity),
    draw(canvas): void {
      const show = whileCounting(roundShow(shell, round));
      drawGame(canvas, show);
      for (const plugin of round.plugins) plugin.drawOver?.(canvas, show);
      drawCountdown(canvas, show, left);
    },
  });
}
