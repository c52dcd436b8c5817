/** How several players did: two against each other, any number by place, and over many rounds against each rival. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import type { Box } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { placesOf } from "../../sim/places.ts";
import { capitals, formatCount } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Canvas } from "../canvas.ts";
import { attackAMinute, briefFigures, clearedOf, type Figure, piecesASecond } from "../figures.ts";
import type { SeatShow } from "../show.ts";

export interface RivalTally {
  /** Such as "bot3" or "person". */
  readonly rival: string;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

interface TableRow {
  readonly name: string;
  readonly values: readonly string[];
  readonly marked: boolean;
}

const NAME_SHARE = 0.36;

export function drawComparison(canvas: Canvas, box: Box, seats: readonly SeatShow[]): void {
  const { say, theme } = canvas;
  const rows: [string, (seat: SeatShow) => number | string][] = [
    ["", (seat) => seat.name],
    [say("figure-rounds-won"), (seat) => seat.roundsWon],
    [say("figure-round-score"), (seat) => seat.player.score],
    [clearedOf(say, seats[0]).label, (seat) => clearedOf(say, seat).count],
    [say("figure-attack"), (seat) => seat.player.attack],
    [say("figure-attack-pace"), (seat) => attackAMinute(say, seat).value],
    [say("figure-pieces"), (seat) => seat.player.pieces],
    [say("figure-pace"), (seat) => piecesASecond(say, seat).value],
  ];
  const middle = box.x + box.width / 2,
    reach = Math.min(120, box.width / 3),
    fit = Math.min(reach + 10, box.width - 2 * reach);
  rows.forEach(([label, valueOf], row) => {
    const y = box.y + (row + 0.5) * box.height / rows.length, values = seats.map(valueOf);
    text(canvas, label, { x: middle, y }, { size: 14, fill: theme.quietInk, align: "centre" });
    values.forEach((value, seat) => {
      const fill = row > 0 && Number(value) > Number(values[1 - seat]) ? theme.accent : theme.ink;
      const words = typeof value === "number" ? formatCount(say, value) : value;
      text(canvas, words, { x: middle + (seat === 0 ? -reach : reach), y }, { size: 21, fill, align: "centre", fit });
    });
  });
}

/** A name and then a value under each of `headings`. */
function drawTable(canvas: Canvas, box: Box, headings: readonly string[], rows: readonly TableRow[]): void {
  const { ink, quietInk, accent } = canvas.theme, height = Math.min(41, (box.height - 22) / rows.length);
  const width = (box.width * (1 - NAME_SHARE) - 10) / headings.length;
  const cell = { align: "right", fit: width - 6 } as const;
  const rightOf = (column: number): number => box.x + box.width * NAME_SHARE + (column + 1) * width;
  headings.forEach((heading, i) =>
    text(canvas, capitals(canvas.say, heading), { x: rightOf(i), y: box.y + 10 }, { ...cell, size: 11, fill: quietInk })
  );
  rows.forEach(({ name, values, marked }, i) => {
    const row = { ...box, y: box.y + 22 + i * height, height: height - 3 }, y = row.y + row.height / 2;
    const style = { size: 15, fill: marked ? accent : ink };
    rect(canvas, row, { fill: marked ? faded(accent, 0.2) : faded(quietInk, 0.06), radius: 8 });
    text(canvas, name, { x: box.x + 10, y }, { ...style, fit: box.width * NAME_SHARE - 10 });
    values.forEach((value, column) => text(canvas, value, { x: rightOf(column), y }, { ...style, ...cell }));
  });
}

function standingFigures(say: Say, seat: SeatShow): Figure[] {
  const pace = piecesASecond(say, seat);
  if (!seat.rules.versus) return [...briefFigures(say, seat), pace];
  return [
    { label: say("figure-wins"), value: String(seat.roundsWon) },
    { label: say("figure-attack"), value: formatCount(say, seat.player.attack) },
    briefFigures(say, seat)[1],
    pace,
  ];
}

export function drawStandings(canvas: Canvas, box: Box, seats: readonly SeatShow[]): void {
  const { say } = canvas, places = placesOf(seats[0].match, seats[0].rules);
  const columns = (seat: SeatShow): Figure[] =>
    standingFigures(say, seat).slice(0, canvas.sheet.shape === "desk" ? 4 : 3);
  const rows = seats.toSorted((a, b) => places[a.seat] - places[b.seat]).map((seat) => ({
    name: `${places[seat.seat]}.  ${seat.name}`,
    values: columns(seat).map(({ value }) => value),
    marked: seat.large,
  }));
  drawTable(canvas, box, columns(seats[0]).map(({ label }) => label), rows);
}

/** `met` are the rivals of the round just played. */
export function drawRivals(canvas: Canvas, box: Box, tallies: readonly RivalTally[], met: readonly string[]): void {
  const { say, theme } = canvas, heading = { size: 12, fill: theme.quietInk, align: "centre" } as const;
  text(canvas, capitals(say, say("rivals")), { x: box.x + box.width / 2, y: box.y + 10 }, heading);
  const rows = tallies.map(({ rival, wins, losses, draws }) => ({
    name: say(`rival-${rival}`),
    values: [wins, losses, draws].map((count) => formatCount(say, count)),
    marked: met.includes(rival),
  }));
  const headings = ["won", "lost", "drawn"].map((result) => say(`rivals.${result}`));
  drawTable(canvas, { ...box, y: box.y + 24, height: box.height - 24 }, headings, rows);
}
