/** The card that ends a game: how it ended, the figures, and what to do next. */
import type { Course } from "../../match/course.ts";
import { isAboutPace, lockTimes } from "../../match/statistics.ts";
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { paragraph, paragraphHeight } from "../../scene/text.ts";
import { formatCount, formatDecimal, formatTime } from "../../text/notation.ts";
import { drawFigures, type Figure, figuresOf, paceFigures } from "../figures.ts";
import { type SeatShow, seatShow, type Show } from "../show.ts";
import { cutAcross, cutDown, FINGER, MARGIN, REST, roomOn } from "../ui/boxes.ts";
import { drawChart } from "../ui/chart.ts";
import { DIALOG_HEAD, drawDialog } from "../ui/dialog.ts";
import { drawList, fingerList, type ListLayout, type ListState } from "../ui/list.ts";
import { drawComparison, drawStandings } from "./standings.ts";
import { clearLines, drawColumns, seatsCounted, splitLines } from "./figure_lines.ts";
import { drawFruitPicked, drawGarland } from "./celebration.ts";
import { drawMedalTrack, type MedalTrack } from "./medals.ts";
import { endingOf } from "./ending.ts";
import type { Canvas } from "../canvas.ts";

const CARD: Box = { x: 16, y: 24, width: 768, height: 552 };
const BODY: Box = { x: CARD.x + 12, y: CARD.y + DIALOG_HEAD, width: 324, height: 260 };
const COUNTS: Box = { x: 364, y: BODY.y - 3, width: 170, height: 444 };
const SIDE: Box = { x: 546, y: BODY.y, width: 226, height: 444 };
const ROW_HEIGHT = 34;
const PACE_POINTS = 24;

/** A chart needs this much height. */
const CHART_HEIGHT = 84;

interface ResultLayout {
  readonly card: Box;
  /** For the figures. */
  readonly body: Box;
  /** For the top ten, or the wins and losses. */
  readonly side: Box;
  readonly list: ListLayout;
}

export function resultLayout(sheet: Sheet, { rows }: ListState): ResultLayout {
  if (sheet.shape === "desk") {
    const height = rows.length * ROW_HEIGHT;
    const box = { x: BODY.x + BODY.width / 2 - 120, y: CARD.y + CARD.height - 14 - height, width: 240, height };
    return { card: CARD, body: BODY, side: SIDE, list: { box, rowHeight: ROW_HEIGHT, align: "centre" } };
  }
  const card = roomOn(sheet), [, room] = cutDown(grown(card, -10), [DIALOG_HEAD - 18, REST]);
  if (sheet.shape === "sideways") {
    const [body, side, menu] = cutAcross(room, [REST, 246, 160], 12);
    // Six rows need the margin over them too.
    const tall = { ...menu, y: menu.y - MARGIN, height: menu.height + MARGIN };
    return { card, body, side, list: fingerList(tall, 1, "centre") };
  }
  const menuHeight = Math.max(2, Math.ceil(rows.length / 2)) * FINGER;
  const [body, side, menu] = cutDown(room, [REST, (room.height - menuHeight) * 0.52, menuHeight]);
  return { card, body, side, list: fingerList(menu, 2, "centre") };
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

/** What a game has earned. Its `headline` takes the title's place. */
export interface Earned {
  readonly headline?: string;
  readonly medals?: MedalTrack;
  /** How it stands to the best game before it: a sentence in place of the cause, and that game's course. */
  readonly gap?: string;
  readonly best?: Course;
}

function drawPace(canvas: Canvas, box: Box, { match, tally }: SeatShow): void {
  drawChart(canvas, box, {
    title: canvas.say("chart-pace"),
    values: paceOf(lockTimes(tally), match.ms),
    format: (value) => formatDecimal(canvas.say, value, 2),
    ends: ["0:00", formatTime(canvas.say, match.ms, 0)],
  });
}

/** Under the figures come the fruit or the pace, and the medals, as far as there is room. */
function drawSolo(canvas: Canvas, body: Box, show: SeatShow, medals?: MedalTrack): void {
  const { rules, match, player } = show, { say } = canvas;
  const more = isAboutPace(rules) ? paceFigures(say, show) : [
    ...rules.timeLimitMs ? [] : [{ label: say("figure-time"), value: formatTime(say, match.ms, 0) }],
    { label: say("figure-pieces"), value: formatCount(say, player.pieces) },
    ...rules.fruits && !rules.loose ? [{ label: say("figure-chain"), value: String(player.longestChain) }] : [],
  ];
  drawAcross(canvas, figuresOf(say, show), { ...body, height: 62 }, true);
  drawAcross(canvas, more, { ...body, y: body.y + 66, height: 56 }, false);
  const drawDetail = rules.fruits ? drawFruitPicked : isAboutPace(rules) ? drawPace : undefined;
  const detail = {
    ...body,
    y: body.y + 132,
    height: drawDetail && body.height >= 132 + CHART_HEIGHT ? CHART_HEIGHT : 0,
  };
  const track = { x: body.x + 20, y: detail.y + detail.height + 12, width: body.width - 20, height: 28 };
  if (detail.height > 0) drawDetail!(canvas, detail, show);
  if (medals && track.y + track.height <= body.y + body.height) drawMedalTrack(canvas, track, medals);
}

/** With `advice`, that stands in place of the list. */
export function drawResult(canvas: Canvas, show: Show, list: ListState, advice?: string, earned: Earned = {}): void {
  const { title, cause, isWin } = endingOf(canvas.say, show);
  const { card, body, list: layout } = resultLayout(canvas.sheet, list);
  drawDialog(canvas, card, earned.headline ?? title, earned.gap ?? cause, true);
  if (isWin || earned.headline) drawGarland(canvas, card);
  const seats = show.seats.map((_, seat) => seatShow(show, seat));
  if (seats.length === 1) drawSolo(canvas, body, seats[0], earned.medals);
  else if (seats.length === 2 && show.rules.versus) drawComparison(canvas, body, seats);
  else drawStandings(canvas, body, seats);
  if (canvas.sheet.shape === "desk") {
    const counted = seatsCounted(show), isDuel = seats.length === 2 && show.rules.versus;
    const lines = [...splitLines(canvas.say, counted, earned.best), ...clearLines(canvas.say, counted, !isDuel)];
    drawColumns(canvas, COUNTS, [lines]);
  }
  const style = { size: 16, fill: canvas.theme.ink, align: "centre" } as const;
  if (!advice) return drawList(canvas, layout, list);
  // The list's box is no taller than its rows, of which there may be none.
  const { x, y } = centreOf(layout.box), { width } = layout.box, height = paragraphHeight(advice, style.size, width);
  paragraph(canvas, advice, { x, y: Math.min(y, card.y + card.height - height) }, width, style);
}
