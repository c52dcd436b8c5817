/** Undo, redo and hints, for one player. */
import type { Bot, Plan } from "../../../bots/bot.ts";
import { type Adviser, createAdviser } from "../../../bots/driving/adviser.ts";
import { askHint } from "../../../bots/driving/hint.ts";
import { createUndoStack } from "../../../match/undo.ts";
import type { Item } from "../../menus/list_control.ts";
import type { Shell } from "../../screen.ts";
import { releaseAllKeys, takeUpHeldKeys } from "../hands.ts";
import type { LocalRound } from "../local_round.ts";
import type { Plugin } from "../round.ts";
import { letGo } from "../session.ts";

export function undoPlugin(shell: Shell, round: LocalRound): Plugin {
  const { session } = round, stack = createUndoStack(session.timeline, session.tallies);

  /** Answers whether there was anywhere to go. */
  function go(way: "undo" | "redo"): boolean {
    if (!stack[way]()) return false;
    Object.assign(session, { clockMs: session.timeline.match.ms, originMs: undefined, recent: [] });
    letGo(session, 0);
    releaseAllKeys(round);
    takeUpHeldKeys(shell, round);
    shell.host.sound.play({ name: "hold" });
    shell.redraw();
    return true;
  }

  const row = (way: "undo" | "redo"): Item => {
    return { id: way, label: shell.say(`control-${way}`), choose: () => go(way) && shell.back() };
  };
  return {
    shortcuts: { undo: () => go("undo"), redo: () => go("redo") },
    menuRows: () => round.isOver() ? [row("undo")] : [row("undo"), row("redo")],
  };
}

export function hintPlugin(shell: Shell, round: LocalRound): Plugin {
  const { timeline } = round.session;
  let bot: Bot | undefined, adviser: Adviser | undefined, hint: Plan | undefined;
  /** The match and the piece that the bot was last asked about. An undo makes a new match. */
  let asked: { match: unknown; appearedMs: number } | undefined;
  const toggle = (): void => void (shell.wantsHint = !shell.wantsHint);

  function currentHint(): Plan | undefined {
    const { game, match } = timeline, [player] = match.players;
    if (!shell.wantsHint || !player.piece) return asked = undefined;
    adviser ??= createAdviser(game, bot = shell.host.newBot());
    if (asked?.match !== match || asked.appearedMs !== player.appearedMs) askHint(adviser, game.rules, player);
    asked = { match, appearedMs: player.appearedMs };
    return adviser.plan();
  }

  function chooseInMenu(): void {
    toggle();
    shell.back();
  }

  return {
    shortcuts: { hint: toggle },
    menuRows: () =>
      round.isOver()
        ? []
        : [{ label: shell.say(shell.wantsHint ? "pause-hide-hint" : "pause-show-hint"), choose: chooseInMenu }],
    advance(): void {
      const shown = hint;
      if ((hint = currentHint()) !== shown) shell.redraw();
    },
    amend: (show) => ({ ...show, seats: [{ ...show.seats[0], hint: hint?.piece }] }),
    close: () => bot?.quit(),
  };
}
