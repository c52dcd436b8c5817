/** A game being played: people's keys go to their seats, and all else is left to the round's plug-ins. */
import { dangerOf } from "../../view/danger.ts";
import { clockStepMs } from "../../view/figures.ts";
import { drawGame } from "../../view/game.ts";
import { gardenFor } from "../../view/theme.ts";
import { boundTo, shortcutOf } from "../controls/bindings.ts";
import type { Shortcut } from "../controls/controls.ts";
import { withHeldShortcuts } from "../menus/held_shortcuts.ts";
import { easeCameras, steerView } from "../rounds/cameras.ts";
import { isInMotion } from "../rounds/feedback.ts";
import { pressKey, releaseKey, takeUpHeldKeys } from "../rounds/hands.ts";
import { openKeyCounts } from "../rounds/key_counts.ts";
import { actFor, keysOf, type Round, roundShow } from "../rounds/round.ts";
import { createThumbs } from "../rounds/thumbs.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";

export function shortcutIn(shell: Shell, round: Round, event: ScreenEvent): Shortcut | undefined {
  if (event.kind !== "press") return undefined;
  return event.code === "Escape" ? "pause" : shortcutOf(keysOf(shell, round), event.code);
}

export function playScreen(shell: Shell, round: Round): Screen {
  const { seats, plugins } = round, { rules } = round.moment().game, thumbs = createThumbs(shell, round);
  const { tune } = shell.host.theme.gardens[gardenFor(rules)];
  const stepMs = clockStepMs(rules, seats.length), hasClock = (): boolean => stepMs < Infinity && !round.isOver();
  const tell = (news: "enter" | "advance" | "blur" | "leave" | "close"): void =>
    plugins.forEach((plugin) => plugin[news]?.());
  // A second person at the keyboard has keys of their own, and may never have seen them.
  const learns = rules.size.depth > 1 && seats.filter(({ person }) => person).length === 1;
  const keyCounts = learns ? openKeyCounts(shell.host.history) : undefined;
  round.practised = keyCounts?.counts;
  let clockStep = 0, clockWakeMs = Infinity;

  function handle(event: ScreenEvent): void {
    if (event.kind === "release") return releaseKey(round, event.code);
    if (event.kind === "blur") return tell("blur");
    if (plugins.some((plugin) => plugin.handle?.(event))) return;
    if (event.kind === "touch") return thumbs.handle(event);
    if (event.kind === "drag" && shell.byTouch) return;
    if (event.kind === "hover" || event.kind === "repeat" || event.kind === "text") return;
    const act = actFor(round, shortcutIn(shell, round, event)), keys = keysOf(shell, round);
    if (act) return act();
    if (rules.size.depth > 1 && steerView(shell, seats, keys, event)) return;
    const bound = event.kind === "press" && boundTo(keys, event.code);
    if (!bound) return;
    pressKey(round, event.code, bound);
    keyCounts?.count(bound.control);
  }

  function followClock(): void {
    const { clockMs } = round.moment(), step = Math.floor(clockMs / stepMs);
    if (step !== clockStep && hasClock()) shell.redraw();
    clockStep = step;
    clockWakeMs = hasClock() ? shell.nowMs + (step + 1) * stepMs - clockMs : Infinity;
  }

  return withHeldShortcuts(shell, () => keysOf(shell, round), actFor(round, "restart"), {
    handle,
    enter(): void {
      clockWakeMs = Infinity;
      takeUpHeldKeys(shell, round);
      tell("enter");
    },
    advance(): void {
      tell("advance");
      easeCameras(shell, seats, round.moment());
      followClock();
    },
    wakeMs: () => Math.min(clockWakeMs, ...plugins.map((plugin) => plugin.wakeMs?.() ?? Infinity)),
    leave(): void {
      thumbs.forget();
      keyCounts?.store();
      tell("leave");
    },
    close: () => tell("close"),
    isMoving: () => isInMotion(round.moment(), seats) || plugins.some((plugin) => plugin.isMoving?.()),
    isInPlay: () => !round.isOver(),
    music() {
      const followed = round.moment().match.players.filter((_, seat) => seats.length <= 2 || seats[seat].large);
      const dangers = followed.map((player) => player.outcome ? 0 : dangerOf(rules, player));
      return round.isOver() ? null : { tune, danger: Math.max(0, ...dangers) };
    },
    draw(canvas): void {
      const show = roundShow(shell, round);
      drawGame(canvas, show);
      thumbs.draw(canvas);
      for (const plugin of plugins) plugin.drawOver?.(canvas, show);
    },
  });
}
