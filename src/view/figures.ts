/** The numbers shown beside a well. */
import { rect } from "../scene/quads.ts";
import { type Box, boxAround } from "../scene/scene.ts";
import { text, textWidth, wrap } from "../scene/text.ts";
import { isAboutPace } from "../match/statistics.ts";
import { nextTideMs } from "../sim/garbage.ts";
import { playedMs } from "../sim/places.ts";
import type { Grade, Rules } from "../sim/rules.ts";
import { capitals, formatCount, formatDecimal, formatTime } from "../text/notation.ts";
import type { Say } from "../text/say.ts";
import { drawTile } from "./flat/tiles.ts";
import { drawStars } from "./ui/stars.ts";
import type { SeatShow } from "./show.ts";
import type { Canvas } from "./canvas.ts";

export interface Figure {
  readonly label: string;
  readonly value: string;
  /** How far it is on the way to its next step, from 0 to 1. */
  readonly toNext?: number;
  /** The board letter of what it counts, to be shown beside the value. */
  readonly tile?: string;
  /** Out of three, in place of a value. */
  readonly stars?: number;
}

/** Rows or layers cleared; or, among loose fruit where none ever are, the longest chain. */
export function clearedOf(say: Say, { rules, player }: SeatShow): { label: string; count: number } {
  if (rules.loose) return { label: say("figure-chain"), count: player.longestChain };
  return { label: say(rules.size.depth === 1 ? "figure-rows" : "figure-layers"), count: player.lines };
}

/** Beside a rival there is room for a clock only where the time decides. */
function showsClock(rules: Rules, seats: number): boolean {
  return seats > 1 ? Boolean(rules.byTime || rules.timeLimitMs) : isAboutPace(rules) || rules.timeLimitMs !== undefined;
}

/** How often the time changes the picture: in tenths on a clock, in seconds where a figure goes by it, or else never. */
export function clockStepMs(rules: Rules, seats: number): number {
  return showsClock(rules, seats) ? 100 : rules.risingFloor || isAboutPace(rules) ? 1000 : Infinity;
}

function perSecond(count: number, { player, match }: SeatShow): number {
  return count * 1000 / Math.max(1000, playedMs(match, player));
}

export function piecesASecond(say: Say, show: SeatShow): Figure {
  return { label: say("figure-pace"), value: formatDecimal(say, perSecond(show.player.pieces, show), 2) };
}

export function attackAMinute(say: Say, show: SeatShow): Figure {
  return { label: say("figure-attack-pace"), value: formatDecimal(say, perSecond(show.player.attack * 60, show), 1) };
}

/** How a player of modern rules is doing against others. */
export function formFigures(say: Say, show: SeatShow): Figure[] {
  const { level, combo, lastClearHard, backToBacks } = show.player;
  return [
    ...show.rules.versus ? [attackAMinute(say, show)] : [],
    piecesASecond(say, show),
    { label: say("figure-back-to-back"), value: lastClearHard ? `×${backToBacks ?? 0}` : "–" },
    { label: say("figure-combo"), value: combo > 1 ? `×${combo}` : "–" },
    { label: say("figure-level"), value: String(level) },
  ];
}

function gradeFigure(say: Say, grades: readonly Grade[], score: number): Figure {
  const index = grades.findLastIndex((grade) => grade.score <= score), [held, next] = grades.slice(index);
  const toNext = next && (score - held.score) / (next.score - held.score);
  return { label: say("figure-grade"), value: held.name, toNext };
}

export function paceFigures(say: Say, show: SeatShow): Figure[] {
  const { player, tally } = show;
  return [
    piecesASecond(say, show),
    { label: say("figure-presses"), value: formatDecimal(say, tally.presses / Math.max(1, player.pieces), 2) },
    { label: say("figure-faults"), value: String(tally.faults) },
  ];
}

function scoreLabel(say: Say, score: number, best?: number): string {
  if (!best) return say("figure-score");
  return score > best ? say("figure-score.beaten") : say("figure-score.best", { best: formatCount(say, best) });
}

/** The main figures, the one that matters most coming first. */
export function figuresOf(say: Say, show: SeatShow): Figure[] {
  if (show.figures) return [...show.figures];
  const { rules, player, match, best } = show, { label, count } = clearedOf(say, show);
  const { goal, timeLimitMs } = rules, playing = match.status === "playing" && !player.outcome;
  const toBeat = playing ? best : undefined, ms = playedMs(match, player);
  const score = {
    label: scoreLabel(say, player.score, rules.byTime ? undefined : toBeat?.score),
    value: formatCount(say, player.score),
  };
  const toNext = playing ? rules.levelsGained(player) % 1 : undefined;
  const level = { label: say("figure-level"), value: String(player.level), toNext };
  const lines = {
    label,
    value: goal ? `${player[goal.count]} / ${goal.reach}` : formatCount(say, count),
  };
  if (!isAboutPace(rules) && !timeLimitMs) return [score, level, lines];
  const timeLabel = rules.byTime && toBeat
    ? say("figure-time.best", { best: formatTime(say, toBeat.ms, 1) })
    : say("figure-time");
  const time = playing && timeLimitMs
    ? { label: say("figure-time-left"), value: formatTime(say, Math.max(0, timeLimitMs - ms), 1) }
    : { label: timeLabel, value: formatTime(say, ms, playing || !isAboutPace(rules) ? 1 : 3) };
  if (rules.grades) return [gradeFigure(say, rules.grades, player.score), score, level, lines];
  if (rules.forgiving && !timeLimitMs) return [score, lines];
  if (rules.tide) {
    const seconds = (nextTideMs(player, rules) - ms) / 1000;
    const nextRow = { label: say("figure-next-row"), value: formatDecimal(say, seconds, 1) };
    return [score, time, lines, ...playing ? [nextRow] : []];
  }
  return rules.byTime ? [time, lines, score] : timeLimitMs ? [score, time, lines] : [score, level, lines, time];
}

/** The two that are shown where there are other boards too. */
export function briefFigures(say: Say, show: SeatShow): Figure[] {
  const [first, second, third] = figuresOf(say, show);
  return [first, show.figures || showsClock(show.rules, show.seats.length) ? second : third ?? second];
}

/** The one that shows who leads a race. */
export function raceFigure(say: Say, show: SeatShow): Figure {
  return briefFigures(say, show)[show.rules.byTime ? 1 : 0];
}

const SMALL_LABEL = 10;

/** Two lines, where one would be too small to read. */
function labelLines(words: string, width: number): string[] {
  if (textWidth(words, SMALL_LABEL - 1) <= width) return [words];
  const widest = (lines: string[]): number => Math.max(...lines.map((line) => textWidth(line, 1)));
  const ways = [1, 1.2, 1.5].map((stretch) => wrap(words, SMALL_LABEL, width * stretch, 2));
  return ways.reduce((best, lines) => widest(lines) < widest(best) ? lines : best);
}

/** Figures spread down `box`, each under its label. */
export function drawFigures(canvas: Canvas, figures: readonly Figure[], box: Box, firstInAccent = true): void {
  const { quietInk, accent, ink } = canvas.theme;
  const spacing = (box.height - 12) / figures.length;
  const size = Math.min(30, spacing * 0.5);
  const style = { align: "centre", fit: box.width - (box.width < 64 ? 4 : 14) } as const;
  figures.forEach(({ label, value, toNext, tile, stars }, i) => {
    const x = box.x + box.width / 2, y = box.y + 6 + (i + 0.5) * spacing;
    if (toNext !== undefined) {
      const bar = { x: x - 32, y: y + size * 0.85, width: 64, height: 3 };
      rect(canvas, bar, { fill: canvas.theme.track, radius: 1.5 });
      rect(canvas, { ...bar, width: bar.width * toNext }, { fill: accent, radius: 1.5 });
    }
    const lines = labelLines(capitals(canvas.say, label), style.fit), drop = lines.length > 1 ? 4 : 0;
    const labelStyle = { ...style, size: Math.min(drop ? SMALL_LABEL : 12, size * 0.55), fill: quietInk };
    lines.forEach((line, row) => {
      text(canvas, line, { x, y: y - size * 0.55 + drop - (lines.length - 1 - row) * SMALL_LABEL }, labelStyle);
    });
    const at = { x: x + (tile ? size * 0.6 : 0), y: y + size * 0.3 + drop };
    text(canvas, value, at, { ...style, size, fill: i === 0 && firstInAccent ? accent : ink });
    if (tile) drawTile(canvas, tile, boxAround({ ...at, x: at.x - textWidth(value, size) / 2 - size * 0.7 }, size));
    if (stars !== undefined) drawStars(canvas, at, size, stars);
  });
}

/** Figures down `box`, each beside its label. */
export function drawFigureRows(canvas: Canvas, figures: readonly Figure[], box: Box): void {
  const { quietInk, ink } = canvas.theme;
  figures.forEach(({ label, value }, i) => {
    const y = box.y + 6 + (i + 0.5) * (box.height - 12) / figures.length;
    text(canvas, label, { x: box.x + 12, y }, { size: 13, fill: quietInk });
    text(canvas, value, { x: box.x + box.width - 12, y }, { size: 15, fill: ink, align: "right" });
  });
}
