/** Ranked runs, one after another. It runs beneath each as a lobby does, and shows only while one is awaited. */
import { DAILY, type Leaderboard } from "../../../net/leaderboard.ts";
import { bulletinScreen } from "../../menus/bulletin_page.ts";
import { boardTitle } from "../../online/boards.ts";
import { createErrands } from "../../online/errands.ts";
import { countdownPlugin, linePlugin, noPausePlugin } from "../../online/plugins.ts";
import type { SharedRound } from "../../online/shared_round.ts";
import { type Stay, takeSeat } from "../../online/stay.ts";
import { onlineName } from "../../online/words.ts";
import { lastLookPlugin } from "../../rounds/plugins/last_look.ts";
import type { Screen, Shell } from "../../screen.ts";
import { roomCard } from "../online/cards.ts";
import { playScreen } from "../play.ts";
import { type RunPlace, runResultScreen } from "./run_result.ts";

function runPlayScreen(shell: Shell, stay: Stay, round: SharedRound, place: RunPlace): Screen {
  const { say } = shell, { board, again, leave } = place;
  // A slip of the hand must not end the one try that counts.
  const isDaily = board.mode === DAILY, restart = isDaily ? undefined : again;
  const caption = { title: boardTitle(say, board), blurb: say(isDaily ? "run-caption.daily" : "run-caption") };

  function openMenu(): void {
    shell.open(roomCard(shell, "run-menu", [
      { label: say("run-menu.back") },
      ...restart ? [{ label: say("run-menu.restart"), choose: restart }] : [],
      { label: say("run-menu.leave"), choose: leave },
    ], screen));
  }

  round.plugins.push(
    countdownPlugin(shell, round),
    linePlugin(shell, stay.client!, round),
    noPausePlugin(shell, round, openMenu),
    // On a phone a caption takes its room from the well.
    { shortcuts: { restart }, amend: (show) => shell.byTouch && !isDaily ? show : { ...show, caption } },
    lastLookPlugin(shell, round, () => runResultScreen(shell, round, place)),
  );
  const screen = playScreen(shell, round);
  return screen;
}

export function rankedRunScreen(shell: Shell, address: string, board: Leaderboard): Screen {
  const { say } = shell, errands = createErrands(shell, address), leave = (): void => shell.back(screen);
  let stay: Stay | undefined, opened: SharedRound | undefined, running: Screen | undefined;

  function end(words: string): void {
    shell.notify(words);
    leave();
  }

  function reserve(): void {
    stay?.close();
    stay = undefined;
    const request = { kind: "run", mode: board.mode, name: onlineName(shell) } as const;
    errands.ask(request, (reservation) => stay = takeSeat(shell, address, reservation), end);
  }

  /** The only way to give a run up is to leave its room. */
  function again(): void {
    shell.back(running);
    running = undefined;
    if (opened!.isOver() && !stay!.farewell && !stay!.client!.lobby!.closing) stay!.client!.ready(true);
    else reserve();
  }

  function advance(): void {
    errands.advance();
    if (!stay) return;
    stay.advance();
    const { round, farewell } = stay;
    if (round && round !== opened) {
      opened = round;
      shell.open(running = runPlayScreen(shell, stay, round, { address, board, again, leave }), screen);
    }
    // A result may be looked at for longer than its room lasts.
    if (farewell && !(running && opened!.isOver())) end(farewell);
  }

  const screen: Screen = bulletinScreen(shell, {
    runsBeneath: true,
    bulletin: () => ({
      title: say("run"),
      headline: boardTitle(say, board),
      words: say("run-waiting"),
    }),
    advance,
    wakeMs: () => Math.min(errands.wakeMs(), stay?.wakeMs() ?? Infinity),
    close(): void {
      errands.close();
      stay?.close();
    },
  });
  reserve();
  return screen;
}
