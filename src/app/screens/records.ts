/** The profile, and every stored game: the best and the latest of each mode, a chart of progress, and the way to their replays. */
import { defaultOptions, type Mode } from "../../modes/mode.ts";
import { formatCount } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { type Listed, recordRows } from "../../view/screens/record_columns.ts";
import { drawProgress, recordsLayout } from "../../view/screens/score_table.ts";
import { drawChart } from "../../view/ui/chart.ts";
import { type Entry, type Page, type Progress, readVariant, type RivalTally } from "../history.ts";
import type { Item } from "../menus/list_control.ts";
import { MENU_MODES, modeRow } from "../menus/mode_list.ts";
import { describeValue, nextChoice } from "../menus/option_rows.ts";
import { CHOOSE, pageScreen } from "../menus/page.ts";
import { createPanes } from "../menus/panes.ts";
import type { Screen, Shell } from "../screen.ts";
import { profileOf } from "./profile.ts";
import { recordCard } from "./record_card.ts";

type Listing = "rivals" | "best" | "all";

const NEWEST: Page = { limit: 100 };

function describeVariant(say: Say, mode: Mode, variant: string): string {
  const { options, seed, daily } = readVariant(variant);
  if (daily) {
    return [
      say("menu-daily"),
      ...Object.keys(options).length > 0 ? [describeVariant(say, mode, JSON.stringify(options))] : [],
    ].join(say("list-separator"));
  }
  const parts = Object.entries(options)
    .map(([name, value]) => {
      const option = mode.options[name], shown = describeValue(say, value, option && "min" in option ? option : {});
      return say("option-is", { option: say(option?.labelKey ?? name), value: shown });
    });
  return [...parts, ...seed === undefined ? [] : [say("records-seed", { seed: String(seed) })]].join(
    say("list-separator"),
  ) ||
    say("records-standard");
}

function rivalRow(say: Say, { rival, wins, losses }: RivalTally): Item {
  return {
    label: say(`rival-${rival}`),
    value: say("rival-tally", { wins: formatCount(say, wins), losses: formatCount(say, losses) }),
  };
}

/** Points a minute in each of `newestFirst`. */
function scoringRates(newestFirst: readonly Entry[]): Progress {
  const games = newestFirst.filter(({ ms }) => ms > 0).reverse();
  return {
    games: games.length,
    points: games.map(({ score, ms }) => score * 60_000 / Math.max(1000, ms)),
    firstAt: games[0]?.savedAt ?? 0,
    lastAt: games.at(-1)?.savedAt ?? 0,
  };
}

export function recordsScreen(shell: Shell): Screen {
  const { say, host: { history } } = shell, chosenVariants = new Map<Mode, string>(), profile = profileOf(shell);
  let chosenListing: Listing | undefined, progress: Progress, isRate = false;
  /** The stretch of games in view, and of which table. */
  let paging = { table: "", page: NEWEST };

  /** `entries` as they are to be listed. */
  function tableOf(mode: Mode, entries: readonly Entry[], listed: (entry: Entry, i: number) => Listed): Item[] {
    const { heading, rows } = recordRows(say, mode, entries.map(listed));
    const open = (entry: Entry) => (): void => shell.open(recordCard(shell, mode, entry, screen));
    return entries.length > 0 ? [heading, ...rows.map((row, i) => ({ ...row, choose: open(entries[i]) }))] : [];
  }

  function gameRows(mode: Mode, variant: string): Item[] {
    const table = mode.id + variant,
      games = history.games(mode, variant, paging.table === table ? paging.page : NEWEST);
    const turnTo = (id: string, beyond: Omit<Page, "limit">): Item[] =>
      games.length > 0 && history.games(mode, variant, { ...beyond, limit: 1 }).length > 0
        ? [{ id, label: say(id), choose: () => void (paging = { table, page: { ...NEWEST, ...beyond } }) }]
        : [];
    const rows = tableOf(mode, games, (entry) => {
      const remark = entry.status === "playing"
        ? say("records-unfinished")
        : entry.ranked
        ? ""
        : say("records-unranked");
      return { ...entry, name: `${entry.name} ${remark}`.trim() };
    });
    return [
      ...turnTo("records-newer", { after: games[0] }),
      ...rows,
      ...turnTo("records-older", { before: games.at(-1) }),
    ];
  }

  function rowsOf(mode: Mode): Item[] {
    const played = history.variants(mode), variants = played.length > 0 ? played : ["{}"];
    const variant = chosenVariants.get(mode) ?? variants[0], rivals = history.rivals(mode, variant);
    const listings: Listing[] = rivals.length > 0 ? ["best", "all", "rivals"] : ["best", "all"];
    const usual = rivals.length > 0 && mode.rules(defaultOptions(mode)).versus ? "rivals" : "best";
    const listing = listings.find((offered) => offered === chosenListing) ?? usual;
    const listed = {
      rivals: () => rivals.map((tally) => rivalRow(say, tally)),
      all: () => gameRows(mode, variant),
      best: () => tableOf(mode, history.top(mode, variant), (entry, i) => ({ ...entry, place: i + 1 })),
    };
    progress = history.progress(mode, variant);
    // A round of versus is as long as its rival lasts, and is ranked only if it is won. Some modes never end at all.
    isRate = progress.games === 0 || Boolean(mode.rules(defaultOptions(mode)).versus);
    if (isRate) progress = scoringRates(history.games(mode, variant, NEWEST));
    return [
      {
        label: say("records-show"),
        value: say(`records-show.${listing}`),
        adjust: (by) => chosenListing = nextChoice(listings, listing, by),
      },
      {
        label: say("records-options"),
        value: describeVariant(say, mode, variant),
        adjust: (by) => chosenVariants.set(mode, nextChoice(variants, variant, by)),
      },
      ...listed[listing](),
    ];
  }

  const panes = createPanes(shell, {
    subjects: () => [{ label: say("profile") }, ...MENU_MODES.map((mode) => modeRow(say, mode))],
    rowsOf: (subject) => subject === 0 ? profile.rows : rowsOf(MENU_MODES[subject - 1]),
    layoutOf: (card) => recordsLayout(shell.sheet, card).list,
  });
  const screen = pageScreen(shell, {
    enter: panes.refresh,
    handle: panes.handle,
    hints: () => [CHOOSE, ["does-open", "confirm"]],
    draw(canvas): void {
      panes.draw(canvas, say("menu-records"));
      const { chart } = recordsLayout(canvas.sheet, panes.card()), mode = MENU_MODES[panes.subjects.selected - 1];
      if (mode) drawProgress(canvas, chart, mode, progress, isRate);
      else drawChart(canvas, chart, profile.chart);
    },
  });
  return screen;
}
