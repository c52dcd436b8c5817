/** The first screen. Left alone, it shows a bot's game behind it for a minute. */
import { MODES } from "../../modes/list.ts";
import { dayOf } from "../../record/daily.ts";
import type { Values } from "../../text/say.ts";
import { drawTitle, drawTitleOver, titleLayout } from "../../view/screens/title.ts";
import type { History } from "../history.ts";
import { storedStars } from "../journey/stars.ts";
import { controlList, createList, type Item, refill } from "../menus/list_control.ts";
import { CHOOSE, pageScreen } from "../menus/page.ts";
import { streakOn } from "../progress/daily.ts";
import { continueGame } from "../rounds/rematch.ts";
import type { Screen, Shell } from "../screen.ts";
import { dailyScreen } from "./daily.ts";
import { type Demonstration, startDemonstration } from "./demonstration.ts";
import { journeyScreen } from "./journey/loading.ts";
import { onlineScreenOf } from "./online/loading.ts";
import { recordsScreen } from "./records.ts";
import { settingsScreen } from "./settings.ts";

const IDLE_MS = 20_000;

/** For a new player, and for one who has set out on it. Anyone else finds Play where it has always been. */
function journeyComesFirst(history: History): boolean {
  return MODES.every((mode) => history.totals(mode).games === 0) || storedStars(history).size > 0;
}

function rowsOf(shell: Shell, journeyFirst: boolean): Item[] {
  const { say } = shell, entry = shell.host.history.lastUnfinished();
  const row = (id: string, choose: () => void, values?: Values): Item => ({ id, label: say(id, values), choose });
  const streak = streakOn(shell.host.history, dayOf(shell.host.epochMs()));
  const canContinue = entry && MODES.some(({ id }) => id === entry.mode);
  const journey = row("menu-journey", () => shell.open(journeyScreen(shell)));
  return [
    ...journeyFirst ? [journey] : [],
    row("menu-play", () => shell.goTo("modes")),
    ...canContinue
      ? [row("menu-continue", () => continueGame(shell, entry.id), { mode: say(`mode-${entry.mode}`) })]
      : [],
    {
      ...row("menu-daily", () => shell.open(dailyScreen(shell))),
      value: streak > 0 ? say("daily-streak.short", { days: streak }) : undefined,
    },
    row("menu-online", () => shell.open(onlineScreenOf(shell, ({ onlineScreen }) => onlineScreen(shell)))),
    row("menu-puzzles", () => shell.goTo("puzzles")),
    ...journeyFirst ? [] : [journey],
    row("menu-records", () => shell.open(recordsScreen(shell))),
    row("menu-settings", () => shell.open(settingsScreen(shell))),
    shell.host.pickFile ? row("menu-open-file", shell.host.pickFile) : row("menu-quit", shell.quit),
  ];
}

export function titleScreen(shell: Shell): Screen {
  const list = createList([]), journeyFirst = journeyComesFirst(shell.host.history);
  let demonstration: Demonstration | undefined, idleAtMs = Infinity;

  function stopDemonstration(): void {
    if (demonstration) shell.redraw();
    demonstration?.close();
    demonstration = undefined;
  }

  return pageScreen(shell, {
    isLowest: true,
    enter(): void {
      const rows = rowsOf(shell, journeyFirst);
      refill(list, titleLayout(shell.sheet, { ...list, rows }).list, rows);
      idleAtMs = shell.nowMs + IDLE_MS;
    },
    handle(event): boolean {
      stopDemonstration();
      // The pointer passes over a window without the focus too, so only a press or a click ends the wait after a blur.
      if (event.kind === "blur") idleAtMs = Infinity;
      else if (idleAtMs < Infinity || event.kind === "press" || event.kind === "click") {
        idleAtMs = shell.nowMs + IDLE_MS;
      }
      return controlList(shell, list, titleLayout(shell.sheet, list).list, event);
    },
    advance(): void {
      if (shell.byTouch) idleAtMs = Infinity; // It would run the battery down.
      if (shell.nowMs >= idleAtMs) [demonstration, idleAtMs] = [startDemonstration(shell), Infinity];
      if (demonstration && !demonstration.advance()) stopDemonstration();
    },
    wakeMs: () => demonstration?.wakeMs() ?? idleAtMs,
    isMoving: () => demonstration?.isMoving() ?? false,
    leave: stopDemonstration,
    hints: () => [CHOOSE, ["does-go", "confirm"]],
    draw: (canvas) => demonstration ? drawTitleOver(canvas, list, demonstration.draw) : drawTitle(canvas, list),
  });
}
