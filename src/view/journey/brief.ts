/** What a stage asks for, and what earns each of its stars. */
import type { Box } from "../../scene/scene.ts";
import type { Canvas } from "../canvas.ts";
import type { Caption } from "../show.ts";
import { drawLabel } from "../ui/label.ts";
import { drawStars } from "../ui/stars.ts";

export interface StageBrief extends Caption {
  readonly goals: readonly string[];
  /** For one star, two and three. */
  readonly marks: readonly string[];
  /** The letter of the fruit that its rival is. */
  readonly rival?: string;
}

const GOAL_HEIGHT = 24;
const MARK_HEIGHT = 20;

export function termsHeight({ goals, marks }: StageBrief): number {
  return goals.length * GOAL_HEIGHT + marks.length * MARK_HEIGHT + 4;
}

/** The goals over the marks, in the middle of `box`. */
export function drawTerms(canvas: Canvas, box: Box, brief: StageBrief): void {
  const { accent, ink } = canvas.theme, x = box.x + box.width / 2, top = box.y + (box.height - termsHeight(brief)) / 2;
  brief.goals.forEach((goal, i) => {
    const at = { x, y: top + (i + 0.5) * GOAL_HEIGHT };
    drawLabel(canvas, goal, at, { size: 19, fill: accent, align: "centre", fit: box.width });
  });
  brief.marks.forEach((mark, i) => {
    const y = top + brief.goals.length * GOAL_HEIGHT + 4 + (i + 0.5) * MARK_HEIGHT,
      left = x - Math.min(92, box.width / 2);
    drawStars(canvas, { x: left + 24, y }, 16, i + 1);
    drawLabel(canvas, mark, { x: left + 56, y }, { size: 14, fill: ink, fit: box.x + box.width - left - 56 });
  });
}
