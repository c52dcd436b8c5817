/** Splits and gaps, in words and as a table. */
import { type Course, courseOf, type Split, splitsOf } from "../../match/course.ts";
import { type Colour, rgb } from "../../scene/colour.ts";
import type { Box } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { playedMs } from "../../sim/places.ts";
import type { Rules } from "../../sim/rules.ts";
import { formatCount, formatDecimal, formatTime } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Canvas } from "../canvas.ts";
import type { SeatShow } from "../show.ts";

export const AHEAD = rgb(0x9be86a), BEHIND = rgb(0xff8f9a);

export function courseShown({ tally, match, player }: SeatShow): Course {
  return courseOf(tally.lastGain, playedMs(match, player));
}

export function splitsShown(show: SeatShow, best?: Course): Split[] {
  return splitsOf(show.rules, courseShown(show), best);
}

export function formatMark(say: Say, { byTime }: Rules, mark: number): string {
  return byTime ? formatCount(say, mark) : formatTime(say, mark, 0);
}

export function formatValue(say: Say, { byTime }: Rules, value: number, decimals: number): string {
  return byTime ? formatTime(say, value, decimals) : formatCount(say, value);
}

/** Seconds or points, with a sign unless it comes to nothing, in the colour of being ahead or behind. */
export function gapWords(
  { theme, say }: Canvas,
  { byTime }: Rules,
  gap: number,
  decimals: number,
): { words: string; fill: Colour } {
  const size = byTime ? formatDecimal(say, Math.abs(gap) / 1000, decimals) : formatCount(say, Math.abs(gap));
  if (!/[1-9]/.test(size)) return { words: size, fill: theme.ink };
  return { words: `${gap > 0 ? "+" : "–"}${size}`, fill: gap < 0 === Boolean(byTime) ? AHEAD : BEHIND };
}

/** The mark, the value, and the gap to the best. Until the mark is reached, the best's value is shown faintly. */
export function drawSplit(
  canvas: Canvas,
  row: Box,
  rules: Rules,
  { mark, value, best }: Split,
  hasGaps: boolean,
): void {
  const { ink, quietInk } = canvas.theme, isWide = row.width > 140, size = isWide ? 13 : 12, decimals = isWide ? 2 : 1;
  const y = row.y + row.height / 2, right = row.x + row.width, shown = value ?? best;
  const style = { size, align: "right", fit: row.width * (isWide || rules.byTime ? 0.36 : 0.7) } as const;
  text(canvas, formatMark(canvas.say, rules, mark), { x: row.x, y }, { size, fill: quietInk, fit: row.width * 0.25 });
  if (shown === undefined) return;
  const look = value === undefined ? { fill: quietInk, opacity: 0.7 } : { fill: ink };
  const gap = value !== undefined && best !== undefined && gapWords(canvas, rules, value - best, decimals);
  // A narrow row has no room for two numbers of points.
  const fitsBoth = isWide || rules.byTime, at = { x: hasGaps && fitsBoth ? row.x + row.width * 0.63 : right, y };
  if (fitsBoth || !gap) text(canvas, formatValue(canvas.say, rules, shown, decimals), at, { ...style, ...look });
  if (gap) text(canvas, gap.words, { x: right, y }, { ...style, fill: gap.fill });
}
