import { drawGame } from "../../view/game.ts";
import { drawAllKeys } from "../../view/screens/all_keys.ts";
import { cardScreen } from "../menus/card.ts";
import type { LocalRound } from "../rounds/local_round.ts";
import { restart } from "../rounds/rematch.ts";
import { keysOf, roundShow } from "../rounds/round.ts";
import type { Screen, Shell } from "../screen.ts";
import { copyMoment } from "./editor/loading.ts";
import { editorRows } from "./editor/round_rows.ts";
import { settingsScreen } from "./settings.ts";

/** How often a save that failed is tried again, so that the note stays true. */
const RETRY_MS = 1000;

export function pauseScreen(shell: Shell, round: LocalRound): Screen {
  const { say, host: { history, sound } } = shell, { mode, puzzle } = round.setup.game;
  const again = (): void => restart(shell, round), toEditor = editorRows(shell, round);
  let note = "", retryMs = Infinity;

  function checkSave(): void {
    const trouble = puzzle ? undefined : history.trouble();
    note = puzzle?.title ??
      (trouble ? say(`not-saved-${trouble}`) : say("saved-so-far", { mode: say(`mode-${mode.id}`) }));
    retryMs = trouble ? shell.nowMs + RETRY_MS : Infinity;
    shell.redraw();
  }

  sound.play({ name: "pause" });
  const card = cardScreen(shell, {
    title: say("paused"),
    note: () => note,
    rows: [
      { label: say("pause-resume"), choose: () => shell.back() },
      { label: say("pause-restart"), choose: again },
      ...round.setup.details.trial ? toEditor : [],
      ...round.plugins.flatMap((plugin) => plugin.menuRows?.() ?? []),
      ...round.setup.details.trial ? [] : toEditor,
      { label: say("menu-settings"), choose: () => shell.open(settingsScreen(shell)) },
      {
        label: say(puzzle ? "menu-puzzles" : "menu-other-games"),
        choose: () => shell.goTo(puzzle ? "puzzles" : "modes"),
      },
      { label: say("menu-quit"), choose: shell.quit },
    ],
    enter: checkSave,
    advance(): void {
      if (shell.nowMs < retryMs) return;
      history.retry();
      checkSave();
    },
    wakeMs: () => retryMs,
    restart: again,
    afresh: () => pauseScreen(shell, round),
    keys: () => keysOf(shell, round),
    drawUnder: (canvas) => drawGame(canvas, { ...roundShow(shell, round), hidden: true }),
    drawBeside: (canvas) => drawAllKeys(canvas, roundShow(shell, round)),
  });
  return {
    ...card,
    handle(event): void {
      if (event.kind !== "copy" || !round.setup.details.practice) return card.handle(event);
      copyMoment(shell, round.moment().game, round.moment().match);
    },
  };
}
