/** What the opener trainer's rounds and the drill's have in common. Neither is stored as a game. */
import type { Keystroke } from "../../bots/driving/finesse.ts";
import type { Judge } from "../../match/judge.ts";
import type { Game } from "../../record/game.ts";
import { isShift } from "../../sim/actions.ts";
import type { KeyHelp } from "../../view/show.ts";
import type { Control } from "../controls/controls.ts";
import { isPadButton, keyLabel } from "../controls/key_labels.ts";
import { createLocalRound, type LocalRound } from "../rounds/local_round.ts";
import { keysOf, type Round } from "../rounds/round.ts";
import { startSession } from "../rounds/session.ts";
import { positionSetup } from "../rounds/setup.ts";
import type { Shell } from "../screen.ts";

export function createTrainingRound({ say, settings }: Shell, dealt: Game, judge: Judge): LocalRound {
  const { game } = positionSetup(dealt, settings);
  return createLocalRound(say, { setup: { game, details: {} }, session: startSession(game, judge) });
}

/** The player's own key or button, on the device in hand. A touch screen has none. */
export function labelOf(shell: Shell, round: Round, control: Control): string | undefined {
  const { seats: [own], general } = keysOf(shell, round);
  const code = (own[control] ?? general[control])?.find((code) => isPadButton(code) === shell.byPad);
  return code && (shell.byPad || !shell.byTouch) ? keyLabel(shell.host, code) : undefined;
}

/** A line for each press. Taps of one key share theirs. */
export function stepsOf(shell: Shell, round: Round, strokes: readonly Keystroke[]): KeyHelp[] {
  const runs: (Keystroke & { count: number })[] = [];
  for (const stroke of strokes) {
    const last = runs.at(-1);
    if (last?.action === stroke.action && last.held === stroke.held) last.count++;
    else runs.push({ ...stroke, count: 1 });
  }
  return runs.map(({ action, held, count }) => {
    const label = labelOf(shell, round, action);
    const once = shell.say(`step-${action}${held && isShift(action) ? ".held" : ""}`);
    const does = count > 1 ? shell.say("step-repeated", { does: once, count: String(count) }) : once;
    return { keys: label ? [label] : [], does };
  });
}
