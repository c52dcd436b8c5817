import { rgb } from "../../scene/colour.ts";
import { rect, sprite } from "../../scene/quads.ts";
import { type Box, centreOf, type Point, type Scene } from "../../scene/scene.ts";
import { text, textWidth } from "../../scene/text.ts";
import type { KeyHelp } from "../show.ts";
import { DARK_INK, INK } from "../theme.ts";
import { GAP } from "./panel.ts";

const ARROW_ANGLES: Readonly<Record<string, number | undefined>> = {
  "→": 0,
  "↓": Math.PI / 2,
  "←": Math.PI,
  "↑": -Math.PI / 2,
};
const HEIGHT = 19;
const LETTERS = 12;
const SPACING = 3;

function capWidth(label: string): number {
  return label in ARROW_ANGLES ? HEIGHT : Math.max(HEIGHT, textWidth(label, LETTERS) + 10);
}

export function keysWidth(labels: readonly string[]): number {
  return labels.reduce((width, label) => width + capWidth(label) + SPACING, -SPACING);
}

/** Key caps side by side, starting at `at.x` and centred on `at.y`. */
export function drawKeys(scene: Scene, labels: readonly string[], at: Point, opacity = 1): void {
  let x = at.x;
  for (const label of labels) {
    const cap = { x, y: at.y - HEIGHT / 2 - 1, width: capWidth(label), height: HEIGHT };
    rect(scene, { ...cap, y: cap.y + 2 }, { fill: rgb(0x7d6c96), radius: 5, opacity });
    rect(scene, cap, { fill: INK, bottom: rgb(0xe2d4dc), radius: 5, opacity });
    const angle = ARROW_ANGLES[label];
    if (angle === undefined) {
      text(scene, label, centreOf(cap), { size: LETTERS, fill: DARK_INK, align: "centre", opacity });
    } else sprite(scene, "arrow", centreOf(cap), 12, { fill: DARK_INK, angle, opacity });
    x += cap.width + SPACING;
  }
}

/** Lines of help spread down `box`. */
export function drawKeyList(scene: Scene, help: readonly KeyHelp[], box: Box): void {
  const spacing = box.height / help.length;
  help.forEach(({ keys, does }, i) => {
    const y = box.y + (i + 0.5) * spacing;
    drawKeys(scene, keys, { x: box.x + GAP, y });
    const fit = box.width - 2 * GAP - keysWidth(keys) - 6;
    text(scene, does, { x: box.x + box.width - GAP, y }, { size: 13, fill: INK, align: "right", fit });
  });
}

/** Lines of help side by side, centred on `at`. */
export function drawKeyStrip(scene: Scene, help: readonly KeyHelp[], at: Point): void {
  const widths = help.map(({ keys, does }) => keysWidth(keys) + 6 + textWidth(does, 13) + 18);
  let x = at.x - (widths.reduce((sum, width) => sum + width, 0) - 18) / 2;
  help.forEach(({ keys, does }, i) => {
    drawKeys(scene, keys, { x, y: at.y });
    text(scene, does, { x: x + keysWidth(keys) + 6, y: at.y }, { size: 13, fill: INK });
    x += widths[i];
  });
}
