/** Stored games as a top ten and as a chart. */
import type { Mode } from "../../modes/mode.ts";
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, centreOf, type Scene } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { formatCount, formatDate, formatTime } from "../format.ts";
import { ACCENT, DARK_INK, INK, QUIET_INK } from "../theme.ts";
import { drawChart } from "../ui/chart.ts";
import type { ListLayout } from "../ui/list.ts";

export interface Scored {
  readonly name: string;
  readonly savedAt: number;
  readonly score: number;
  readonly ms: number;
}

export interface ScoreTable {
  readonly mode: Mode;
  readonly entries: readonly Scored[];
  /** The new entry's place, or -1. */
  readonly marked: number;
  readonly typing: boolean;
}

export const RECORD_LIST: ListLayout = { box: { x: 274, y: 96, width: 474, height: 324 }, rowHeight: 27 };
const PROGRESS: Box = { x: 288, y: 430, width: 446, height: 116 };
const PLACES = 10;
const MOST_POINTS = 120;

/** What the mode ranks a game by. */
export function formatMerit(mode: Mode, { score, ms }: Pick<Scored, "score" | "ms">): string {
  return mode.byTime ? formatTime(ms, 3) : formatCount(score);
}

export function drawTopTen(scene: Scene, box: Box, { mode, entries, marked, typing }: ScoreTable): void {
  const height = (box.height - 26) / PLACES;
  text(
    scene,
    marked < 0 ? "TOP TEN (THIS GAME IS NOT IN IT)" : "TOP TEN",
    { x: box.x + box.width / 2, y: box.y + 10 },
    { size: 12, fill: QUIET_INK, align: "centre" },
  );
  for (let place = 0; place < PLACES; place++) {
    const row = { ...box, y: box.y + 26 + place * height, height: height - 3 }, y = row.y + row.height / 2;
    const entry = entries[place],
      editing = typing && place === marked,
      fill = editing ? DARK_INK : place === marked ? ACCENT : INK;
    rect(scene, row, {
      fill: editing ? INK : faded(place === marked ? ACCENT : QUIET_INK, place === marked ? 0.2 : 0.06),
      radius: 8,
    });
    if (place === marked) rect(scene, row, { fill: ACCENT, radius: 8, outline: 1.5 });
    text(scene, String(place + 1), { x: row.x + 28, y }, { size: 15, fill: entry ? fill : QUIET_INK, align: "right" });
    if (!entry) continue;
    text(scene, editing ? `${entry.name}_` : entry.name || formatDate(entry.savedAt), { x: row.x + 40, y }, {
      size: 15,
      fill,
      fit: row.width - 136,
    });
    text(scene, formatMerit(mode, entry), { x: row.x + row.width - 10, y }, {
      size: 15,
      fill,
      align: "right",
      fit: 80,
    });
  }
}

/** `games` run from the oldest. Where there are many, each point is the average of a few. */
export function drawProgress(scene: Scene, mode: Mode, games: readonly Scored[]): void {
  if (games.length === 0) {
    return text(scene, "No finished games yet", centreOf(PROGRESS), { size: 15, fill: QUIET_INK, align: "centre" });
  }
  const each = Math.ceil(games.length / MOST_POINTS);
  const groups = [...Map.groupBy(games, (_, i) => Math.floor(i / each)).values()];
  drawChart(scene, PROGRESS, {
    title: `Progress over ${games.length === 1 ? "one game" : `${formatCount(games.length)} games`}`,
    values: groups.map((group) =>
      group.reduce((sum, game) => sum + (mode.byTime ? game.ms : game.score), 0) / group.length
    ),
    format: (value) => formatMerit(mode, { score: Math.round(value), ms: value }),
    ends: [formatDate(games[0].savedAt), formatDate(games.at(-1)!.savedAt)],
  });
}
