import { mixed, rgb } from "../../scene/colour.ts";
import { rect, sprite } from "../../scene/quads.ts";
import { type Box, centreOf, type Point, type Scene } from "../../scene/scene.ts";
import { text, textWidth } from "../../scene/text.ts";
import type { KeyHelp } from "../show.ts";
import { AXIS_COLOURS, DARK_INK, INK } from "../theme.ts";
import { GAP } from "./panel.ts";

const ARROW_ANGLES: Readonly<Record<string, number | undefined>> = {
  "→": 0,
  "↓": Math.PI / 2,
  "←": Math.PI,
  "↑": -Math.PI / 2,
};
const SHADE = rgb(0x5d4a84);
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
export function drawKeys(scene: Scene, labels: readonly string[], at: Point, colour = INK): void {
  let x = at.x;
  for (const label of labels) {
    const cap = { x, y: at.y - HEIGHT / 2 - 1, width: capWidth(label), height: HEIGHT };
    rect(scene, { ...cap, y: cap.y + 2 }, { fill: mixed(colour, SHADE, 0.8), radius: 5 });
    rect(scene, cap, { fill: colour, bottom: mixed(colour, SHADE, 0.18), radius: 5 });
    const angle = ARROW_ANGLES[label];
    if (angle === undefined) text(scene, label, centreOf(cap), { size: LETTERS, fill: DARK_INK, align: "centre" });
    else sprite(scene, "arrow", centreOf(cap), 12, { fill: DARK_INK, angle });
    x += cap.width + SPACING;
  }
}

/** Lines of help spread down `box`. Where the words would not fit, the keys speak for themselves. */
export function drawKeyList(scene: Scene, help: readonly KeyHelp[], box: Box): void {
  const spacing = Math.min(27, box.height / help.length);
  help.forEach(({ keys, does, axis }, i) => {
    const y = box.y + (i + 0.5) * spacing;
    drawKeys(scene, keys, { x: box.x + GAP - 2, y }, axis === undefined ? INK : AXIS_COLOURS[axis]);
    const fit = box.width - 2 * GAP - keysWidth(keys);
    if (fit > 20) {
      text(scene, does, { x: box.x + box.width - GAP + 2, y }, { size: 13, fill: INK, align: "right", fit });
    }
  });
}

/** Where lines of help lie when side by side, centred on `at`. */
export function stripBoxes(help: readonly KeyHelp[], at: Point): Box[] {
  const gap = 18, widths = help.map(({ keys, does }) => keysWidth(keys) + 6 + textWidth(does, 13));
  let x = at.x - widths.reduce((sum, width) => sum + width + gap, -gap) / 2;
  return widths.map((width) => ({ x: (x += width + gap) - width - gap, y: at.y - 13, width, height: 26 }));
}

export function drawKeyStrip(scene: Scene, help: readonly KeyHelp[], at: Point): void {
  stripBoxes(help, at).forEach(({ x }, i) => {
    drawKeys(scene, help[i].keys, { x, y: at.y });
    text(scene, help[i].does, { x: x + keysWidth(help[i].keys) + 6, y: at.y }, { size: 13, fill: INK });
  });
}
