/** Ranked runs, one after another. It runs beneath each as a lobby does, and shows while one is awaited or lost. */
import { DAILY, type Leaderboard } from "../../../net/leaderboard.ts";
import type { Show } from "../../../view/show.ts";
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

function runPlayScreen(shell: Shell, stay: Stay, round: SharedRound, place: RunPlace, isSpent: () => boolean): Screen {
  const { say } = shell, { board, again, leave } = place;
  // A slip of the hand must not end the one try that counts.
  const isDaily = board.mode === DAILY, restart = isDaily ? undefined : again;
  const blurbKey = (): string => !isDaily ? "run-caption" : isSpent() ? "daily-caption.again" : "run-caption.daily";
  const captioned = (show: Show): Show => ({
    ...show,
    caption: { title: boardTitle(say, board), blurb: say(blurbKey()) },
  });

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
    { shortcuts: { restart }, amend: (show) => shell.byTouch && !isDaily ? show : captioned(show) },
    lastLookPlugin(shell, round, () => runResultScreen(shell, round, place)),
  );
  const screen = playScreen(shell, round);
  return screen;
}

export function rankedRunScreen(shell: Shell, address: string, board: Leaderboard): Screen {
  const { say } = shell, errands = createErrands(shell, address), leave = (): void => shell.back(screen);
  let stay: Stay | undefined, opened: SharedRound | undefined, running: Screen | undefined;
  let trouble: string | undefined, hasHadTry = false;

  /** It stays on show, as a notice would be missed by someone who is busy playing. */
  function end(words: string): void {
    if (running) shell.back(running);
    stay?.close();
    [stay, running, trouble] = [undefined, undefined, words];
  }

  function reserve(): void {
    stay?.close();
    [stay, opened, trouble, hasHadTry] = [undefined, undefined, undefined, false];
    const request = { kind: "run", mode: board.mode, name: onlineName(shell) } as const;
    errands.ask(request, (reservation) => stay = takeSeat(shell, address, reservation), end);
    if (board.mode === DAILY) {
      errands.ask({ kind: "standing", board }, ({ best }) => hasHadTry = best !== null, () => {});
    }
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
      const isSpent = (): boolean => hasHadTry || round.view.number > 1;
      shell.open(running = runPlayScreen(shell, stay, round, { address, board, again, leave }, isSpent), screen);
    }
    // A result may be looked at for longer than its room lasts.
    if (farewell && !(running && opened!.isOver())) end(farewell);
  }

  const screen: Screen = bulletinScreen(shell, {
    runsBeneath: true,
    bulletin: () => ({
      title: say("run"),
      headline: trouble && opened && !opened.isOver() ? say("server-cut") : boardTitle(say, board),
      words: trouble ?? say("run-waiting"),
    }),
    rows: () =>
      trouble ? [{ label: say("server-retry"), choose: reserve }, { label: say("run-to-board"), choose: leave }] : [],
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
