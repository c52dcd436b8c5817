/** The pause card of a trainer. */
import { drawGame } from "../../../view/game.ts";
import { cardScreen } from "../../menus/card.ts";
import type { Item } from "../../menus/list_control.ts";
import { keysOf, type Round, roundShow } from "../../rounds/round.ts";
import type { Screen, Shell } from "../../screen.ts";
import { settingsScreen } from "../settings.ts";

/** For a card over a trainer: takes the card away, and then acts. */
export function fromCard(shell: Shell, act: () => void): () => void {
  return () => {
    shell.back();
    act();
  };
}

/** `rows` act on the trainer, with the card gone. */
export function trainingPauseScreen(shell: Shell, round: Round, rows: () => Item[], restart: () => void): Screen {
  const { say } = shell, { title } = roundShow(shell, round).caption!;
  shell.host.sound.play({ name: "pause" });
  return cardScreen(shell, {
    title: say("paused"),
    note: () => title,
    rows: [
      { label: say("pause-resume"), choose: () => shell.back() },
      ...rows().map((row) => ({ ...row, choose: fromCard(shell, row.choose!) })),
      { label: say("menu-settings"), choose: () => shell.open(settingsScreen(shell)) },
      { label: say("training-leave"), choose: fromCard(shell, () => shell.back()) },
    ],
    restart: fromCard(shell, restart),
    afresh: () => trainingPauseScreen(shell, round, rows, restart),
    keys: () => keysOf(shell, round),
    drawUnder: (canvas) => drawGame(canvas, { ...roundShow(shell, round), hidden: true }),
  });
}
