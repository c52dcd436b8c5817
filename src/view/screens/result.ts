/** The card that ends a game: how it ended, the figures, and what to do next. */
import { isAboutPace, lockTimes } from "../../match/statistics.ts";
import { type Box, centreOf } from "../../scene/scene.ts";
import { paragraph } from "../../scene/text.ts";
import { drawFigures, type Figure, figuresOf, paceFigures } from "../figures.ts";
import { formatCount, formatTime } from "../format.ts";
import { type SeatShow, seatShow, type Show } from "../show.ts";
import { drawChart } from "../ui/chart.ts";
import { DIALOG_HEAD, drawDialog } from "../ui/dialog.ts";
import { drawList, type ListLayout, type ListState } from "../ui/list.ts";
import { drawComparison, drawStandings } from "./standings.ts";
import { endingOf } from "./ending.ts";
import type { Canvas } from "../canvas.ts";

const CARD: Box = { x: 50, y: 24, width: 700, height: 552 };
const BODY: Box = { x: CARD.x + 20, y: CARD.y + DIALOG_HEAD, width: 380, height: 260 };
/** For the top ten, or the wins and losses. */
export const RESULT_SIDE: Box = { x: 470, y: BODY.y, width: 262, height: 444 };
const ROW_HEIGHT = 34;
const PACE_POINTS = 24;

export function resultList({ rows }: ListState): ListLayout {
  const height = rows.length * ROW_HEIGHT;
  const box = { x: BODY.x + BODY.width / 2 - 120, y: CARD.y + CARD.height - 14 - height, width: 240, height };
  return { box, rowHeight: ROW_HEIGHT, align: "centre" };
}

/** Pieces a second through the game, each point averaged over a stretch long enough to hold a few pieces. */
export function paceOf(locksMs: readonly number[], endMs: number): number[] {
  const stretches = Math.max(1, Math.min(PACE_POINTS, Math.floor(locksMs.length / 4)));
  const stretchMs = Math.max(1, endMs) / stretches;
  const pace = new Array<number>(stretches).fill(0);
  for (const ms of locksMs) pace[Math.min(stretches - 1, Math.floor(ms / stretchMs))] += 1000 / stretchMs;
  return pace;
}

function drawAcross(canvas: Canvas, figures: readonly Figure[], box: Box, accent: boolean): void {
  const width = box.width / figures.length;
  figures.forEach((figure, i) =>
    drawFigures(canvas, [figure], { ...box, x: box.x + i * width, width }, accent && i === 0)
  );
}

function drawSolo(canvas: Canvas, show: SeatShow): void {
  const { rules, match, player, tally } = show;
  const { say } = canvas, pace = paceFigures(say, show);
  const more = isAboutPace(rules) ? pace : [
    { label: say("figure-time"), value: formatTime(match.ms, 0) },
    { label: say("figure-pieces"), value: formatCount(player.pieces) },
    pace[0],
  ];
  drawAcross(canvas, figuresOf(say, show), { ...BODY, height: 62 }, true);
  drawAcross(canvas, more, { ...BODY, y: BODY.y + 66, height: 56 }, false);
  drawChart(canvas, { ...BODY, y: BODY.y + 140, height: BODY.height - 140 }, {
    title: say("chart-pace"),
    values: paceOf(lockTimes(tally), match.ms),
    format: (value) => value.toFixed(2),
    ends: ["0:00", formatTime(match.ms, 0)],
  });
}

/** With `advice`, that stands in place of the list. */
export function drawResult(canvas: Canvas, show: Show, list: ListState, advice?: string): void {
  const { title, cause } = endingOf(canvas.say, show);
  drawDialog(canvas, CARD, title, cause);
  const seats = show.seats.map((_, seat) => seatShow(show, seat));
  if (seats.length === 1) drawSolo(canvas, seats[0]);
  else if (seats.length === 2 && show.rules.versus) drawComparison(canvas, BODY, seats);
  else drawStandings(canvas, BODY, seats);
  const layout = resultList(list), style = { size: 16, fill: canvas.theme.ink, align: "centre" } as const;
  if (advice) paragraph(canvas, advice, centreOf(layout.box), layout.box.width, style);
  else drawList(canvas, layout, list);
}
