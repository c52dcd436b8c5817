/** The card that ends a game: the verdict, the figures, and what to do next. */
import { type Box, centreOf, type Scene } from "../../scene/scene.ts";
import { paragraph, text } from "../../scene/text.ts";
import { drawFigures, type Figure, figuresOf, linesLabel, paceFigures, showsPace } from "../figures.ts";
import { formatCount, formatTime } from "../format.ts";
import { type SeatShow, seatShow, type Show } from "../show.ts";
import { ACCENT, INK, QUIET_INK } from "../theme.ts";
import { drawChart } from "../ui/chart.ts";
import { DIALOG_HEAD, drawDialog } from "../ui/dialog.ts";
import { drawList, type ListLayout, type ListState } from "../ui/list.ts";
import { drawTopTen, type ScoreTable } from "./score_table.ts";
import { verdictOf } from "./verdict.ts";

const CARD: Box = { x: 50, y: 24, width: 700, height: 552 };
const BODY: Box = { x: CARD.x + 20, y: CARD.y + DIALOG_HEAD, width: 380, height: 260 };
const SCORES: Box = { x: 470, y: BODY.y, width: 262, height: 444 };
const ROW_HEIGHT = 34;
const PACE_POINTS = 24;

export function resultList({ rows }: ListState): ListLayout {
  const height = rows.length * ROW_HEIGHT;
  const box = { x: BODY.x + BODY.width / 2 - 120, y: CARD.y + CARD.height - 14 - height, width: 240, height };
  return { box, rowHeight: ROW_HEIGHT, align: "centre" };
}

/** Pieces a second through the game, each point averaged over a stretch long enough to hold a few pieces. */
export function paceOf(lockTimes: readonly number[], endMs: number): number[] {
  const stretches = Math.max(1, Math.min(PACE_POINTS, Math.floor(lockTimes.length / 4)));
  const stretchMs = Math.max(1, endMs) / stretches;
  const pace = new Array<number>(stretches).fill(0);
  for (const ms of lockTimes) pace[Math.min(stretches - 1, Math.floor(ms / stretchMs))] += 1000 / stretchMs;
  return pace;
}

function drawAcross(scene: Scene, figures: readonly Figure[], box: Box, accent: boolean): void {
  const width = box.width / figures.length;
  figures.forEach((figure, i) =>
    drawFigures(scene, [figure], { ...box, x: box.x + i * width, width }, accent && i === 0)
  );
}

function drawSolo(scene: Scene, show: SeatShow): void {
  const { rules, match, player, tally } = show;
  const pace = paceFigures(show);
  const more = showsPace(rules) ? pace : [
    { label: "Time", value: formatTime(match.ms, 0) },
    { label: "Pieces", value: formatCount(player.pieces) },
    pace[0],
  ];
  drawAcross(scene, figuresOf(show), { ...BODY, height: 62 }, true);
  drawAcross(scene, more, { ...BODY, y: BODY.y + 66, height: 56 }, false);
  drawChart(scene, { ...BODY, y: BODY.y + 140, height: BODY.height - 140 }, {
    title: "Pieces a second",
    values: paceOf(tally.lockTimes, match.ms),
    format: (value) => value.toFixed(2),
    ends: ["0:00", formatTime(match.ms, 0)],
  });
}

function drawComparison(scene: Scene, seats: readonly SeatShow[]): void {
  const rows: [string, (seat: SeatShow) => number | string][] = [
    ["", (seat) => seat.name],
    ["Rounds won", (seat) => seat.roundsWon],
    ["Score this round", (seat) => seat.player.score],
    [linesLabel(seats[0].rules), (seat) => seat.player.lines],
    ["Attack", (seat) => seat.player.attack],
    ["Pieces", (seat) => seat.player.pieces],
    ["Pieces/s", (seat) => paceFigures(seat)[0].value],
  ];
  const middle = BODY.x + BODY.width / 2;
  rows.forEach(([label, valueOf], row) => {
    const y = BODY.y + (row + 0.5) * BODY.height / rows.length, values = seats.map(valueOf);
    text(scene, label, { x: middle, y }, { size: 14, fill: QUIET_INK, align: "centre" });
    values.forEach((value, seat) => {
      const fill = Number(value) > Number(values[1 - seat]) ? ACCENT : INK;
      const words = typeof value === "number" ? formatCount(value) : value;
      text(scene, words, { x: middle + (seat === 0 ? -120 : 120), y }, { size: 21, fill, align: "centre", fit: 130 });
    });
  });
}

export function drawResult(
  scene: Scene,
  { show, list, scores }: { show: Show; list: ListState; scores: ScoreTable },
): void {
  const { title, cause } = verdictOf(show);
  drawDialog(scene, CARD, title, cause);
  const seats = show.seats.map((_, seat) => seatShow(show, seat));
  if (seats.length > 1) drawComparison(scene, seats);
  else drawSolo(scene, seats[0]);
  drawTopTen(scene, SCORES, scores);
  const layout = resultList(list), advice = "Type your name, or pick letters with the arrows. Enter keeps it.";
  if (scores.typing) {
    paragraph(scene, advice, centreOf(layout.box), layout.box.width, { size: 16, fill: INK, align: "centre" });
  } else drawList(scene, layout, list);
}
