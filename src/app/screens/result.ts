/** After a game: how it went, the top ten or the wins and losses, and a name for a new entry. It is already stored. */
import type { Course } from "../../match/course.ts";
import { formatCount, formatDecimal } from "../../text/notation.ts";
import { drawGame } from "../../view/game.ts";
import { drawResult, type Earned, resultLayout } from "../../view/screens/result.ts";
import { drawTopTen } from "../../view/screens/score_table.ts";
import { drawRivals } from "../../view/screens/standings.ts";
import type { Entry, Saved } from "../history.ts";
import { fieldScreen } from "../menus/field_page.ts";
import { intentLabel } from "../menus/footer.ts";
import { withHeldShortcuts } from "../menus/held_shortcuts.ts";
import { controlList, createList, intentOf, type Item } from "../menus/list_control.ts";
import { asksToPaste, editText, pastedOver } from "../menus/name_entry.ts";
import { medalsFor, medalTrack, STANDARD } from "../progress/medals.ts";
import type { BestGame } from "../rounds/best_game.ts";
import { rivalsAmong, variantPlayed } from "../rounds/entry.ts";
import type { LocalRound } from "../rounds/local_round.ts";
import { nextRound, restart } from "../rounds/rematch.ts";
import { keysOf, roundShow } from "../rounds/round.ts";
import { recordingOf } from "../rounds/session.ts";
import { occupantsOf } from "../rounds/setup.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";
import { LONGEST_NAME } from "../settings/settings.ts";
import { figuresRows } from "./all_figures.ts";
import { shareRow } from "./daily.ts";
import { editorRows } from "./editor/round_rows.ts";
import { shortcutIn } from "./play.ts";
import { replayScreen } from "./replay.ts";
import { openReview } from "./review/entrance.ts";

/** `top` has the game at `place` already. A first game has beaten nothing, so it is no new best. */
function earnedBy({ say, host }: Shell, { setup }: LocalRound, top: readonly Entry[], place: number): Earned {
  const { mode } = setup.game, isStandard = mode.marks && variantPlayed(setup) === STANDARD;
  const medal = isStandard && place === 0 && medalsFor(mode, top[0]) > medalsFor(mode, top[1])
    ? medalsFor(mode, top[0])
    : 0;
  const isBest = place === 0 && top.length > 1 && (mode.byTime ? top[0].ms < top[1].ms : top[0].score > top[1].score);
  return {
    headline: medal > 0 ? say(`medal-${medal}.${isBest ? "best" : "won"}`) : isBest ? say("ending-best") : undefined,
    medals: isStandard ? medalTrack(say, host.history, mode) : undefined,
  };
}

/** A race that did not reach its end has no result to compare. */
function gapWords({ say }: Shell, round: LocalRound, best: Entry): string | undefined {
  const { game: { mode }, match: { status, ms, players: [{ score }] } } = round.moment();
  if (status !== "won") return undefined;
  const gap = mode.byTime ? best.ms - ms : score - best.score, size = Math.abs(gap);
  if (gap === 0) return say("race-gap");
  if (mode.byTime) {
    return say(gap > 0 ? "race-gap.faster" : "race-gap.slower", { seconds: formatDecimal(say, size / 1000, 3) });
  }
  return say(gap > 0 ? "race-gap.more" : "race-gap.fewer", { points: formatCount(say, size) });
}

/** `best` is the game that a race was run against. */
export function resultScreen(shell: Shell, round: LocalRound, best?: BestGame): Screen {
  const { say, host: { history, sound } } = shell, { setup, session, seats } = round, { mode, rules } = setup.game;
  const top = rules.versus ? [] : history.top(mode, variantPlayed(setup));
  const rivals = rules.versus ? history.rivals(mode, variantPlayed(setup)) : undefined;
  const place = top.findIndex((entry) => entry.id === round.storedId), next = nextRound(shell, round);
  const earned = { ...earnedBy(shell, round, top, place), gap: best && gapWords(shell, round, best.entry) };
  const { daily, studied } = setup.details, bestCourse = (): Course | undefined => best?.known()?.course;
  const saved = (): Saved => ({ ...setup, game: recordingOf(session) });
  let name = top[place]?.name ?? "", typing = false;

  const again = (): void => next ? shell.play(next) : restart(shell, round);
  const onward = {
    label: say(next ? "result-next-round" : seats.length > 1 ? "result-rematch" : "result-again"),
    choose: again,
  };
  const naming: Item = {
    // Letters are still shortcuts here, so the row must say which key opens the field.
    get label(): string {
      const key = name ? "result-change-name" : "result-add-name";
      return say(list.rows[list.selected] === naming ? `${key}.selected` : key, { key: intentLabel(shell, "confirm") });
    },
    // The system's keyboard would cover the top ten, so on a touch screen the name has a page of its own.
    choose: () => shell.byTouch ? shell.open(namePage()) : void (typing = true),
  };
  const list = createList([
    ...place < 0 ? [onward] : seats.length > 1 ? [onward, naming] : [naming, onward],
    ...daily === undefined || studied ? [] : [shareRow(shell, daily)],
    ...round.plugins.flatMap((plugin) => plugin.menuRows?.() ?? []),
    ...editorRows(shell, round),
    { label: say("result-watch"), choose: () => shell.open(replayScreen(shell, saved())) },
    { label: say("review-open"), choose: () => openReview(shell, saved(), screen.draw) },
    ...figuresRows(shell, () => roundShow(shell, round), bestCourse),
    { label: say("menu-other-games"), choose: () => shell.goTo("modes") },
  ]);
  if (place === 0) sound.play({ name: "record" });

  function keepName(typed: string): void {
    history.rename(round.storedId!, name = typed.trim());
    shell.change("player", { name });
    list.selected = list.rows.indexOf(onward);
  }

  function finishTyping(): void {
    if (typing) keepName(name);
    typing = false;
  }

  function namePage(): Screen {
    function confirm(typed: string): void {
      keepName(typed);
      shell.back();
    }
    return fieldScreen(shell, { wordsKey: "online-name", first: name, longest: LONGEST_NAME, confirm });
  }

  function handle(event: ScreenEvent): void {
    const intent = intentOf(event), shortcut = shortcutIn(shell, round, event);
    if (typing) {
      if (intent === "confirm" || intent === "back" || event.kind === "click") finishTyping();
      else if (asksToPaste(event)) name = pastedOver(name, shell.host.clipboard(), LONGEST_NAME);
      else name = editText(name, event, LONGEST_NAME);
      shell.redraw();
    } else if (shortcut === "undo") list.rows.find(({ id }) => id === shortcut)?.choose?.();
    else if (intent === "back") shell.goTo(daily === undefined ? "modes" : "title");
    else controlList(shell, list, resultLayout(shell.sheet, list).list, event);
  }

  const screen = withHeldShortcuts(shell, () => keysOf(shell, round), again, {
    handle,
    claims: () => typing,
    leave: finishTyping,
    draw(canvas): void {
      const show = { ...roundShow(shell, round), recent: [] };
      const entries = top.map((entry, i) => i === place ? { ...entry, name } : entry);
      drawGame(canvas, show);
      drawResult(canvas, show, list, typing ? say("result-typing") : undefined, { ...earned, best: bestCourse() });
      const { side } = resultLayout(canvas.sheet, list);
      if (rivals) drawRivals(canvas, side, rivals, rivalsAmong(occupantsOf(setup)).map(({ rival }) => rival));
      else drawTopTen(canvas, side, { mode, entries, marked: place, typing });
    },
  });
  return screen;
}
