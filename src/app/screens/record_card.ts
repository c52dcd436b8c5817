import type { Mode } from "../../modes/mode.ts";
import { formatDate } from "../../text/notation.ts";
import { formatMerit } from "../../view/screens/score_table.ts";
import { keysOutsideGames } from "../controls/bindings.ts";
import type { Entry } from "../history.ts";
import { cardScreen } from "../menus/card.ts";
import { openBest } from "../rounds/best_game.ts";
import { isRace } from "../rounds/plugins/race.ts";
import { continueGame } from "../rounds/rematch.ts";
import { ghostSetup, occupantsOf } from "../rounds/setup.ts";
import { summarise } from "../rounds/summary.ts";
import type { Screen, Shell } from "../screen.ts";
import { figuresBody } from "./all_figures.ts";
import { replayScreen } from "./replay.ts";
import { openReview } from "./review/entrance.ts";

/** One stored game's figures, and what can be done with it, on a card over the records. */
export function recordCard(shell: Shell, mode: Mode, entry: Entry, records: Screen): Screen {
  const { say, host: { history } } = shell, unfinished = entry.status === "playing", saved = history.load(entry.id);
  const canRace = saved && entry.ranked && saved.details.daily === undefined && occupantsOf(saved).length === 1;

  /** An unfinished game that has been looked at can no longer make the high scores. */
  function study(): void {
    if (unfinished) history.markStudied(entry.id);
  }

  function watch(): void {
    study();
    if (saved) shell.open(replayScreen(shell, saved));
  }

  function review(): void {
    study();
    if (saved) openReview(shell, saved, records.draw);
  }

  function exportFile(): void {
    study();
    const path = saved && history.export(entry.id);
    if (path) shell.notify(say("record-exported", { path }));
  }

  const isCompared = saved && isRace(saved) && occupantsOf(saved).length === 1;
  const best = isCompared ? openBest(shell, mode, entry.variant) : undefined,
    summary = saved && summarise(shell, saved);
  const bestCourse = () => best?.entry.id === entry.id ? undefined : best?.known()?.course;
  const about = { mode: say(`mode-${mode.id}`), date: formatDate(say, entry.savedAt) };
  return cardScreen(shell, {
    title: formatMerit(say, mode, entry),
    note: () => say(unfinished ? "record-unseen" : "record-note", about),
    body: summary && figuresBody(shell, summary.show, bestCourse),
    advance(): void {
      summary?.advance();
      best?.advance();
    },
    wakeMs: () => Math.min(summary?.wakeMs() ?? Infinity, best?.wakeMs() ?? Infinity),
    rows: [
      ...unfinished ? [{ label: say("record-continue"), choose: () => continueGame(shell, entry.id) }] : [],
      { label: say("record-watch"), choose: watch },
      { label: say("review-open"), choose: review },
      { label: say("record-export"), choose: exportFile },
      ...canRace
        ? [{ label: say("record-race"), choose: () => shell.play(ghostSetup(shell.settings, entry.id, saved)) }]
        : [],
      { label: say("menu-back"), choose: () => shell.back() },
    ],
    keys: () => keysOutsideGames(shell.host, shell.settings.keys),
    drawUnder: records.draw,
  });
}
