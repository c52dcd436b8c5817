/** All that is counted about a game, as lines for one seat or two: its figures, its clears and its splits. */
import { type ClearCounts, LARGEST_KIND } from "../../match/clears.ts";
import { type Course, hasCourse } from "../../match/course.ts";
import { isAboutPace } from "../../match/statistics.ts";
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, centreOf } from "../../scene/scene.ts";
import { text, textWidth } from "../../scene/text.ts";
import { playedMs } from "../../sim/places.ts";
import type { Spin } from "../../sim/rules.ts";
import { capitals, formatCount, formatDecimal, formatTime } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Canvas } from "../canvas.ts";
import { attackAMinute, clearedOf, type Figure, figuresOf, piecesASecond } from "../figures.ts";
import { drawSplit, splitsShown } from "../race/splits.ts";
import { type SeatShow, seatShow, type Show } from "../show.ts";
import { cutAcross, equalShares } from "../ui/boxes.ts";
import { shortened } from "../ui/label.ts";

/** It draws itself in one row of a column. */
export type FigureLine = (canvas: Canvas, row: Box) => void;

const SIZE = 13;
const TALLEST_LINE = 26;
const LEAST_COLUMN_WIDTH = 160;
/** These are listed even if there were none. */
const USUAL_ROWS: Readonly<Record<Spin, readonly number[]>> = { none: [1, 2, 3, 4], full: [1, 2, 3], mini: [] };
const SIZES = Array.from({ length: LARGEST_KIND + 1 }, (_, size) => size);

/** Both of two; among more, the people, or else the winner. */
export function seatsCounted(show: Show): SeatShow[] {
  const seats = show.seats.map((_, seat) => seatShow(show, seat)), large = seats.filter(({ large }) => large);
  if (seats.length <= 2) return seats;
  return large.length > 0 ? large.slice(0, 2) : [seats[typeof show.match.winner === "number" ? show.match.winner : 0]];
}

function counted(say: Say, label: string, count: number): Figure {
  return { label, value: formatCount(say, count) };
}

function attackFigures(say: Say, seat: SeatShow): Figure[] {
  const attacks = seat.rules.versus || isAboutPace(seat.rules);
  return attacks ? [counted(say, say("figure-attack"), seat.player.attack), attackAMinute(say, seat)] : [];
}

/** What the mode shows as it is played, and then all the rest. */
function gameFigures(say: Say, seat: SeatShow): Figure[] {
  const { rules, match, player, tally } = seat, cleared = clearedOf(say, seat);
  const all = [
    ...seat.seats.length === 1 ? figuresOf(say, seat) : [],
    counted(say, say("figure-score"), player.score),
    { label: say("figure-time"), value: formatTime(say, playedMs(match, player), 1) },
    counted(say, cleared.label, cleared.count),
    counted(say, say("figure-level"), player.level),
    ...rules.fruits ? [counted(say, say("figure-chain"), player.longestChain)] : [],
    ...rules.fruits ? [counted(say, say("figure-picked"), Object.values(tally.picked).reduce((a, b) => a + b, 0))] : [],
    counted(say, say("figure-pieces"), player.pieces),
    piecesASecond(say, seat),
    { label: say("figure-presses"), value: formatDecimal(say, tally.presses / Math.max(1, player.pieces), 2) },
    ...isAboutPace(rules) ? [counted(say, say("figure-faults"), tally.faults)] : [],
    ...attackFigures(say, seat),
  ];
  return all.filter(({ label }, i) => all.findIndex((other) => other.label === label) === i);
}

/** A rare kind is listed if any of `among` has one. */
function clearFigures(say: Say, { rules, tally: { clears } }: SeatShow, among: readonly ClearCounts[]): Figure[] {
  const byRows = (spin: Spin, isUsual: boolean): Figure[] =>
    SIZES.filter((rows) => (isUsual && USUAL_ROWS[spin].includes(rows)) || among.some((c) => c.byRows[spin][rows] > 0))
      .map((rows) => counted(say, say(`count-${spin}.rows-${rows}`), clears.byRows[spin][rows]));
  const chains = SIZES.slice(1).map((steps) => counted(say, say(`count-chain.steps-${steps}`), clears.chains[steps]));
  const isModern = isAboutPace(rules);
  return [
    ...rules.fruits ? chains : [],
    ...byRows("none", !rules.fruits),
    ...byRows("full", isModern),
    ...byRows("mini", isModern),
    counted(say, say("count-emptied"), clears.emptied),
    counted(say, say("count-combo"), clears.bestCombo),
    ...isModern ? [counted(say, say("count-back-to-back"), clears.bestBackToBack)] : [],
  ];
}

function headingLine(words: string): FigureLine {
  return (canvas, row) => {
    const { quietInk } = canvas.theme;
    rect(canvas, { ...row, y: row.y + 1, height: row.height - 2 }, { fill: faded(quietInk, 0.12), radius: 6 });
    text(canvas, capitals(canvas.say, words), centreOf(row), {
      size: 12,
      fill: quietInk,
      align: "centre",
      fit: row.width,
    });
  };
}

function namesLine(names: readonly string[]): FigureLine {
  return (canvas, row) => {
    headingLine("")(canvas, row);
    const { y } = centreOf(row), style = { size: SIZE, fill: canvas.theme.accent };
    const [left, right] = names.map((name) => shortened(name, SIZE, row.width / 2 - 8));
    text(canvas, left, { x: row.x + 4, y }, style);
    text(canvas, right, { x: row.x + row.width - 4, y }, { ...style, align: "right" });
  };
}

/** One value goes after its label, and two go on either side of it. */
function figureLine(label: string, values: readonly string[]): FigureLine {
  return (canvas, row) => {
    const { ink, quietInk } = canvas.theme, { x, y } = centreOf(row), left = { x: row.x + 4, y };
    const widest = Math.max(...values.map((value) => textWidth(value, SIZE)));
    const quiet = { size: SIZE, fill: quietInk, fit: row.width - 8 - values.length * (widest + 4) };
    const styleOf = (value: string) => ({ size: SIZE, fill: ink, opacity: value === "0" ? 0.45 : 1 });
    if (values.length === 1) text(canvas, label, left, quiet);
    else {
      text(canvas, values[0], left, styleOf(values[0]));
      text(canvas, label, { x, y }, { ...quiet, align: "centre" });
    }
    text(canvas, values.at(-1)!, { x: row.x + row.width - 4, y }, { ...styleOf(values.at(-1)!), align: "right" });
  };
}

function linesOf(heading: string, seats: readonly SeatShow[], figures: (seat: SeatShow) => Figure[]): FigureLine[] {
  const all = seats.map(figures), names = seats.map(({ name }) => name);
  return [
    seats.length > 1 ? namesLine(names) : headingLine(seats[0].seats.length > 1 ? names[0] : heading),
    ...all[0].map(({ label }, i) => figureLine(label, all.map((own) => own[i].value))),
  ];
}

/** With the attack that they made, unless that is shown elsewhere. */
export function clearLines(say: Say, seats: readonly SeatShow[], withAttack: boolean): FigureLine[] {
  const among = seats.map(({ tally }) => tally.clears);
  const figures = (seat: SeatShow): Figure[] => [
    ...clearFigures(say, seat, among),
    ...withAttack ? attackFigures(say, seat) : [],
  ];
  return linesOf(say("count-clears"), seats, figures);
}

/** Only for a race that is run alone. */
export function splitLines(say: Say, [seat]: readonly SeatShow[], best?: Course): FigureLine[] {
  if (seat.seats.length > 1 || !hasCourse(seat.rules)) return [];
  const splits = splitsShown(seat, best);
  const lines = splits.map((split): FigureLine => (canvas, row) =>
    drawSplit(canvas, { ...row, x: row.x + 4, width: row.width - 8 }, seat.rules, split, best !== undefined)
  );
  return [headingLine(say(best ? "race-splits.against" : "race-splits")), ...lines];
}

/** Side by side, with rows of one height. */
export function drawColumns(canvas: Canvas, box: Box, columns: readonly (readonly FigureLine[])[]): void {
  const height = Math.min(TALLEST_LINE, box.height / Math.max(...columns.map(({ length }) => length)));
  cutAcross(box, equalShares(columns.length), 10).forEach((column, i) =>
    columns[i].forEach((line, row) => line(canvas, { ...column, y: column.y + row * height, height }))
  );
}

function halves(lines: readonly FigureLine[]): FigureLine[][] {
  const half = Math.ceil(lines.length / 2);
  return [lines.slice(0, half), lines.slice(half)];
}

/** In as many columns as `box` has room for. */
export function drawAllFigures(canvas: Canvas, box: Box, show: Show, best?: Course): void {
  const { say } = canvas, seats = seatsCounted(show), room = Math.floor(box.width / LEAST_COLUMN_WIDTH);
  const game = linesOf(say("count-game"), seats, (seat) => gameFigures(say, seat));
  const clears = clearLines(say, seats, false), splits = splitLines(say, seats, best);
  const two = [[...game, ...splits], clears];
  drawColumns(
    canvas,
    box,
    room > 3 ? two.flatMap(halves) : room < 3 || splits.length === 0 ? two : [game, clears, splits],
  );
}
