/** The numbers shown beside a well. */
import type { Box, Scene } from "../scene/scene.ts";
import { text } from "../scene/text.ts";
import type { Rules } from "../sim/rules.ts";
import type { SeatShow } from "./show.ts";
import { ACCENT, INK, QUIET_INK } from "./theme.ts";

export interface Figure {
  readonly label: string;
  readonly value: string;
}

/** Thousands apart. By hand, as the first use of `Intl` costs the first picture several milliseconds. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function linesLabel(rules: Rules): string {
  return rules.size.depth === 1 ? "Rows" : "Layers";
}

export function figuresOf({ rules, player }: Pick<SeatShow, "rules" | "player">): Figure[] {
  const { goal } = rules;
  return [
    { label: "Score", value: formatCount(player.score) },
    { label: "Level", value: String(player.level) },
    { label: linesLabel(rules), value: goal ? `${player[goal.count]} / ${goal.reach}` : formatCount(player.lines) },
  ];
}

/** Figures spread down `box`, each under its label. The first is the one that matters most. */
export function drawFigures(scene: Scene, figures: readonly Figure[], box: Box): void {
  const spacing = (box.height - 12) / figures.length;
  const size = Math.min(30, spacing * 0.5);
  const style = { align: "centre", fit: box.width - 16 } as const;
  figures.forEach(({ label, value }, i) => {
    const x = box.x + box.width / 2, y = box.y + 6 + (i + 0.5) * spacing;
    text(scene, label.toUpperCase(), { x, y: y - size * 0.55 }, { ...style, size: 12, fill: QUIET_INK });
    text(scene, value, { x, y: y + size * 0.3 }, { ...style, size, fill: i === 0 ? ACCENT : INK });
  });
}
