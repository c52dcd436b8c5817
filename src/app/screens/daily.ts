/** Today's game, how it went, and the streak. */
import { dateOf, dayOf } from "../../record/daily.ts";
import { formatCount, formatDay } from "../../text/notation.ts";
import { dailyLayout, drawDailyPage } from "../../view/screens/daily.ts";
import { drawList } from "../../view/ui/list.ts";
import type { Entry, History, Saved } from "../history.ts";
import { guideFrames } from "../menus/guide_frames.ts";
import { controlList, createList, type Item, refill } from "../menus/list_control.ts";
import { CHOOSE, pageScreen } from "../menus/page.ts";
import { claimDay, dailyResult, dailySetup, shareText, streakOn } from "../progress/daily.ts";
import { variantPlayed } from "../rounds/entry.ts";
import { continueGame } from "../rounds/rematch.ts";
import type { Screen, Shell } from "../screen.ts";
import { guideScreen } from "./guide.ts";

const DAYS_SHOWN = 7;

export function shareRow(shell: Shell, day: number): Item {
  const { say, host } = shell;
  function choose(): void {
    host.setClipboard(shareText(say, host.history, day));
    shell.notify(say("daily-copied"));
  }
  return { label: say("daily-copy"), choose };
}

function unfinishedTry(history: History, today: Saved): Entry | undefined {
  return history.games(today.game.mode, variantPlayed(today), { limit: DAYS_SHOWN }).find(({ id, status }) => {
    const details = status === "playing" ? history.load(id)?.details : undefined;
    return details?.daily === today.details.daily && !details?.studied;
  });
}

export function dailyScreen(shell: Shell): Screen {
  const { say, host: { history } } = shell, day = dayOf(shell.host.epochMs()), list = createList([]);
  const today = dailySetup(day, shell.settings, true),
    { mode } = today.game,
    [picture] = guideFrames(say, mode, shell.settings.look);
  const result = dailyResult(history, day), unfinished = unfinishedTry(history, today);
  const week = Array.from({ length: DAYS_SHOWN }, (_, i) => day - DAYS_SHOWN + 1 + i).map((past) => {
    const played = dailyResult(history, past);
    return { date: formatDay(say, dateOf(past), "short-date"), score: played && formatCount(say, played.score) };
  });
  const page = {
    picture,
    week,
    date: formatDay(say, dateOf(day)),
    streak: say("daily-streak", { days: streakOn(history, day) }),
    advice: say(result ? "daily-advice.played" : "daily-advice"),
  };

  /** The same pieces are not offered for fun while the try that counts could still profit by it. */
  function play(): void {
    if (dayOf(shell.host.epochMs()) !== day) shell.replace(dailyScreen(shell));
    else if (unfinished) continueGame(shell, unfinished.id);
    else shell.play(dailySetup(day, shell.settings, claimDay(history, day)));
  }

  const rows: Item[] = [
    ...result && !unfinished ? [shareRow(shell, day)] : [],
    { label: say(unfinished ? "daily-continue" : result ? "daily-again" : "daily-play"), choose: play },
    { label: say("modes-guide"), choose: () => shell.open(guideScreen(shell, mode, play)) },
  ];
  refill(list, dailyLayout(shell.sheet).list, rows);

  return pageScreen(shell, {
    handle: (event) => controlList(shell, list, dailyLayout(shell.sheet).list, event),
    hints: () => [CHOOSE, ["does-go", "confirm"]],
    draw(canvas): void {
      drawDailyPage(canvas, page);
      drawList(canvas, dailyLayout(shell.sheet).list, list);
    },
  });
}
