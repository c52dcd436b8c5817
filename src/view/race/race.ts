/** Beside the well in a race against the clock: the pace, the splits and the ghost. */
import { type Course, gapTo, splitsOf } from "../../match/course.ts";
import type { Colour } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { cellsOf } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Player } from "../../sim/state.ts";
import { cellOf, EMPTY } from "../../sim/well.ts";
import { capitals } from "../../text/notation.ts";
import type { Canvas } from "../canvas.ts";
import { cellBox, gridOn } from "../flat/grid.ts";
import { drawTile } from "../flat/tiles.ts";
import type { SeatShow } from "../show.ts";
import { below, drawPanel } from "../ui/panel.ts";
import { raceLayout } from "./layout.ts";
import { courseShown, drawSplit, formatMark, formatValue, gapWords } from "./splits.ts";

export interface Race {
  readonly best?: Course;
  /** Its board stands empty until there is a player for it. */
  readonly ghost?: { readonly player?: Player };
}

const GHOST_OPACITY = 0.7;
const HEAD = 36;
const ROW = 21;

function drawGhost(canvas: Canvas, panel: Box, rules: Rules, player?: Player): void {
  const room = grown(below(panel), -5), { well } = canvas.theme;
  const cell = Math.min(room.width / rules.size.width, room.height / rules.visibleHeight);
  const grid = gridOn(canvas, rules, { x: centreOf(room).x, y: room.y + room.height }, cell);
  drawPanel(canvas, panel, canvas.say("race-ghost"));
  rect(canvas, grid.box, { fill: well.top, bottom: well.bottom });
  if (!player) return;
  function draw(letter: string, [x, y]: readonly number[]): void {
    if (y < rules.visibleHeight) drawTile(canvas, letter, cellBox(grid, x, y), { opacity: GHOST_OPACITY });
  }
  player.well.cells.forEach((code, i) => code !== EMPTY && draw(String.fromCharCode(code), cellOf(player.well, i)));
  if (player.piece) cellsOf(player.piece).forEach((at, i) => draw(player.piece!.paint[i], at));
}

function drawSmallFigure(canvas: Canvas, box: Box, label: string, words: string, fill: Colour): void {
  const { x, y } = centreOf(box), style = { align: "centre", fit: box.width - 8 } as const;
  drawPanel(canvas, box);
  text(canvas, capitals(canvas.say, label), { x, y: y - 11 }, { ...style, size: 11, fill: canvas.theme.quietInk });
  text(canvas, words, { x, y: y + 8 }, { ...style, size: 17, fill });
}

export function drawRace(canvas: Canvas, show: SeatShow, { best, ghost }: Race): void {
  const { say, theme } = canvas, { rules } = show, own = courseShown(show), splits = splitsOf(rules, own, best);
  const gap = best && gapWords(canvas, rules, gapTo(rules, own, best), 1);
  const layout = raceLayout(canvas.sheet, show, best !== undefined, ghost !== undefined), { table } = layout;
  const last = splits.findLast(({ value }) => value !== undefined);
  if (layout.ghost) drawGhost(canvas, layout.ghost, rules, ghost?.player);
  if (layout.pace && gap) drawSmallFigure(canvas, layout.pace, say("race-pace"), gap.words, gap.fill);
  if (layout.lastSplit && last) {
    const label = say("race-split", { mark: formatMark(say, rules, last.mark) });
    drawSmallFigure(canvas, layout.lastSplit, label, formatValue(say, rules, last.value!, 1), theme.ink);
  }
  if (!table) return;
  const rows = { ...grown(table, -10), y: table.y + HEAD }, y = table.y + HEAD / 2 + 2;
  drawPanel(canvas, table, gap ? undefined : say("race-splits"));
  splits.forEach((split, i) =>
    drawSplit(canvas, { ...rows, y: rows.y + i * ROW, height: ROW }, rules, split, best !== undefined)
  );
  if (!gap) return;
  text(canvas, capitals(say, say("race-pace")), { x: rows.x, y }, { size: 12, fill: theme.quietInk });
  text(canvas, gap.words, { x: rows.x + rows.width, y }, {
    size: 24,
    fill: gap.fill,
    align: "right",
    fit: rows.width - 52,
  });
}
