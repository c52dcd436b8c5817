/** A player's totals, bests and medals, and how much they have played of late. */
import { MODES } from "../../modes/list.ts";
import { dateOf, dayOf } from "../../record/daily.ts";
import { formatCount, formatDay } from "../../text/notation.ts";
import { formatMerit } from "../../view/screens/score_table.ts";
import type { Chart } from "../../view/ui/chart.ts";
import type { Item } from "../menus/list_control.ts";
import { streakOn } from "../progress/daily.ts";
import { lifetimeTotals, minutesPlayed } from "../progress/lifetime.ts";
import { medalTrack, STANDARD } from "../progress/medals.ts";
import type { Shell } from "../screen.ts";

const DAYS_CHARTED = 30;

export interface Profile {
  readonly rows: Item[];
  readonly chart: Chart;
}

export function profileOf({ say, host }: Shell): Profile {
  const { history } = host, today = dayOf(host.epochMs()), { games, ms, lines, fruit, chain } = lifetimeTotals(history);
  const medals = MODES.map((mode) => medalTrack(say, history, mode).earned);
  const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);
  const minutes = Math.floor(ms / 60_000);
  const figures = {
    games: formatCount(say, games),
    time: say("profile-time.value", {
      hours: formatCount(say, Math.floor(minutes / 60)),
      minutes: String(minutes % 60),
    }),
    lines: formatCount(say, lines),
    fruit: formatCount(say, fruit),
    chain: String(chain),
    stars: String(sum(history.achievements("stage/").values())),
    medals: `${sum(medals)} / ${3 * MODES.length}`,
    streak: String(streakOn(history, today)),
  };
  const bests = MODES.flatMap((mode, i) => {
    const [best] = mode.marks ? history.top(mode, STANDARD) : [];
    const value = [medals[i] > 0 && say(`medal-${medals[i]}`), best && formatMerit(say, mode, best)].filter((part) =>
      part
    )
      .join("   ");
    return value ? [{ label: say("profile-best", { mode: say(`mode-${mode.id}`) }), value }] : [];
  });
  return {
    rows: [...Object.entries(figures).map(([name, value]) => ({ label: say(`profile-${name}`), value })), ...bests],
    chart: {
      title: say("profile-chart"),
      values: minutesPlayed(history, today, DAYS_CHARTED),
      format: (value) => String(Math.ceil(value)),
      ends: [formatDay(say, dateOf(today - DAYS_CHARTED + 1)), formatDay(say, dateOf(today))],
    },
  };
}
