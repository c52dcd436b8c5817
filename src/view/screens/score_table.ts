/** Stored games as a top ten and as a chart. */
import type { Mode } from "../../modes/mode.ts";
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { text } from "../../scene/text.ts";
import { capitals, formatCount, formatDate, formatTime } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { drawChart } from "../ui/chart.ts";
import { cutToSuit, MARGIN, REST } from "../ui/boxes.ts";
import { shortened } from "../ui/label.ts";
import { fingerList, type ListLayout } from "../ui/list.ts";
import type { Canvas } from "../canvas.ts";

export interface Scored {
  readonly name: string;
  readonly savedAt: number;
  readonly score: number;
  readonly ms: number;
}

export interface TopTen {
  /** Where they are not the player's own. */
  readonly title?: string;
  readonly mode: Mode;
  readonly entries: readonly Scored[];
  /** The new entry's place, or -1. */
  readonly marked: number;
  readonly typing: boolean;
}

/** A variant's ranked games, oldest first. With none, all is 0 or empty. */
export interface Progress {
  readonly games: number;
  /** Each is the average score, or time for a mode that goes by time, of consecutive games. */
  readonly points: number[];
  readonly firstAt: number;
  readonly lastAt: number;
}

const PLACES = 10;
/** A name that would have to be smaller than this is cut short. */
const SMALLEST_NAME = 10;

export function recordsLayout(sheet: Sheet, card: Box): { list: ListLayout; chart: Box } {
  if (sheet.shape === "desk") {
    const list = { box: { ...grown(card, -12), y: 96, height: 338 }, rowHeight: 26 };
    return { list, chart: { ...grown(card, -26), y: 440, height: 106 } };
  }
  const [rows, chart] = cutToSuit(sheet, grown(card, -MARGIN), [REST, 100], [REST, 236]);
  return { list: fingerList(rows), chart: grown(chart, -4) };
}

/** What the mode ranks a game by. */
export function formatMerit(say: Say, mode: Mode, { score, ms }: Pick<Scored, "score" | "ms">): string {
  return mode.byTime ? formatTime(say, ms, 3) : formatCount(say, score);
}

export function drawTopTen(canvas: Canvas, box: Box, { title, mode, entries, marked, typing }: TopTen): void {
  const { say, theme: { quietInk, darkInk, accent, ink } } = canvas;
  const height = (box.height - 26) / PLACES;
  text(
    canvas,
    capitals(say, title ?? say(marked < 0 ? "top-ten-missed" : "top-ten")),
    { x: box.x + box.width / 2, y: box.y + 10 },
    { size: 12, fill: quietInk, align: "centre" },
  );
  for (let place = 0; place < PLACES; place++) {
    const row = { ...box, y: box.y + 26 + place * height, height: height - 3 }, y = row.y + row.height / 2;
    const entry = entries[place],
      editing = typing && place === marked,
      fill = editing ? darkInk : place === marked ? accent : ink;
    rect(canvas, row, {
      fill: editing ? ink : faded(place === marked ? accent : quietInk, place === marked ? 0.2 : 0.06),
      radius: 8,
    });
    if (place === marked) rect(canvas, row, { fill: accent, radius: 8, outline: 1.5 });
    text(canvas, String(place + 1), { x: row.x + 28, y }, { size: 15, fill: entry ? fill : quietInk, align: "right" });
    if (!entry) continue;
    const fit = row.width - 136, name = shortened(entry.name || formatDate(say, entry.savedAt), SMALLEST_NAME, fit);
    text(canvas, editing ? `${entry.name}_` : name, { x: row.x + 40, y }, { size: 15, fill, fit });
    text(canvas, formatMerit(say, mode, entry), { x: row.x + row.width - 10, y }, {
      size: 15,
      fill,
      align: "right",
      fit: 80,
    });
  }
}

/** With `isRate` its points are each game's score a minute. */
export function drawProgress(canvas: Canvas, box: Box, mode: Mode, progress: Progress, isRate: boolean): void {
  const { say, theme } = canvas, { games, points, firstAt, lastAt } = progress;
  const style = { size: 15, fill: theme.quietInk, align: "centre" } as const;
  if (games === 0) return text(canvas, say("progress-none"), centreOf(box), style);
  drawChart(canvas, box, {
    title: say(isRate ? "progress.rate" : "progress", { games }),
    values: points,
    format: (value) => mode.byTime && !isRate ? formatTime(say, value, 1) : formatCount(say, Math.round(value)),
    ends: [formatDate(say, firstAt), formatDate(say, lastAt)],
    isZoomed: true,
  });
}
