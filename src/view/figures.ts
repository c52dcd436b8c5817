/** The numbers shown beside a well. */
import type { Box, Scene } from "../scene/scene.ts";
import { text } from "../scene/text.ts";
import type { Rules } from "../sim/rules.ts";
import { formatCount, formatTime } from "./format.ts";
import type { SeatShow } from "./show.ts";
import { ACCENT, INK, QUIET_INK } from "./theme.ts";

export interface Figure {
  readonly label: string;
  readonly value: string;
}

export function linesLabel(rules: Rules): string {
  return rules.size.depth === 1 ? "Rows" : "Layers";
}

/** Modern players measure themselves by speed, so their games show a running clock. */
export function showsPace(rules: Rules): boolean {
  return rules.lockDelay !== undefined;
}

/** How often that clock changes. */
export const CLOCK_STEP_MS = 100;

export function paceFigures({ player, match, tally }: SeatShow): Figure[] {
  return [
    { label: "Pieces/s", value: (player.pieces * 1000 / Math.max(1000, match.ms)).toFixed(2) },
    { label: "Keys/piece", value: (tally.presses / Math.max(1, player.pieces)).toFixed(2) },
    ...tally.faults === undefined ? [] : [{ label: "Finesse faults", value: String(tally.faults) }],
  ];
}

/** The main figures, the one that matters most coming first. */
export function figuresOf({ mode, rules, player, match }: SeatShow): Figure[] {
  const { goal, timeLimitMs } = rules;
  const score = { label: "Score", value: formatCount(player.score) };
  const level = { label: "Level", value: String(player.level) };
  const lines = {
    label: linesLabel(rules),
    value: goal ? `${player[goal.count]} / ${goal.reach}` : formatCount(player.lines),
  };
  if (!showsPace(rules)) return [score, level, lines];
  const playing = match.status === "playing";
  const time = playing && timeLimitMs
    ? { label: "Time left", value: formatTime(timeLimitMs - match.ms, 1) }
    : { label: "Time", value: formatTime(match.ms, playing ? 1 : 3) };
  return mode.byTime ? [time, lines, score] : timeLimitMs ? [score, time, lines] : [score, level, lines, time];
}

/** Figures spread down `box`, each under its label. */
export function drawFigures(scene: Scene, figures: readonly Figure[], box: Box, firstInAccent = true): void {
  const spacing = (box.height - 12) / figures.length;
  const size = Math.min(30, spacing * 0.5);
  const style = { align: "centre", fit: box.width - 14 } as const;
  figures.forEach(({ label, value }, i) => {
    const x = box.x + box.width / 2, y = box.y + 6 + (i + 0.5) * spacing;
    text(scene, label.toUpperCase(), { x, y: y - size * 0.55 }, {
      ...style,
      size: Math.min(12, size * 0.55),
      fill: QUIET_INK,
    });
    text(scene, value, { x, y: y + size * 0.3 }, { ...style, size, fill: i === 0 && firstInAccent ? ACCENT : INK });
  });
}

/** Figures down `box`, each beside its label. */
export function drawFigureRows(scene: Scene, figures: readonly Figure[], box: Box): void {
  figures.forEach(({ label, value }, i) => {
    const y = box.y + 6 + (i + 0.5) * (box.height - 12) / figures.length;
    text(scene, label, { x: box.x + 12, y }, { size: 13, fill: QUIET_INK });
    text(scene, value, { x: box.x + box.width - 12, y }, { size: 15, fill: INK, align: "right" });
  });
}
