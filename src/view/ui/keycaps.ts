import { type Colour, mixed } from "../../scene/colour.ts";
import { rect, sprite } from "../../scene/quads.ts";
import { type Box, centreOf, type Point } from "../../scene/scene.ts";
import { text, textWidth } from "../../scene/text.ts";
import type { KeyHelp } from "../show.ts";
import { AXIS_COLOURS } from "../piece_colours.ts";
import { GAP } from "./panel.ts";
import type { Canvas } from "../canvas.ts";

const ARROW_ANGLES: Readonly<Record<string, number | undefined>> = {
  "→": 0,
  "↓": Math.PI / 2,
  "←": Math.PI,
  "↑": -Math.PI / 2,
};
const HEIGHT = 19;
const LETTERS = 12;
const SPACING = 3;
const WIDEST_STRIP = 784;

function capWidth(label: string): number {
  return label in ARROW_ANGLES ? HEIGHT : Math.max(HEIGHT, textWidth(label, LETTERS) + 10);
}

export function keysWidth(labels: readonly string[]): number {
  return labels.reduce((width, label) => width + capWidth(label) + SPACING, -SPACING);
}

/** Key caps side by side, starting at `at.x` and centred on `at.y`. */
export function drawKeys(canvas: Canvas, labels: readonly string[], at: Point, colour = canvas.theme.ink): void {
  const { darkInk, keyShade } = canvas.theme;
  let x = at.x;
  for (const label of labels) {
    const cap = { x, y: at.y - HEIGHT / 2 - 1, width: capWidth(label), height: HEIGHT };
    rect(canvas, { ...cap, y: cap.y + 2 }, { fill: mixed(colour, keyShade, 0.8), radius: 5 });
    rect(canvas, cap, { fill: colour, bottom: mixed(colour, keyShade, 0.18), radius: 5 });
    const angle = ARROW_ANGLES[label];
    if (angle === undefined) text(canvas, label, centreOf(cap), { size: LETTERS, fill: darkInk, align: "centre" });
    else sprite(canvas, "arrow", centreOf(cap), 12, { fill: darkInk, angle });
    x += cap.width + SPACING;
  }
}

export function keysStillNeeded(help: readonly KeyHelp[]): KeyHelp[] {
  return help.filter(({ need = 0 }) => need > 0);
}

/** Lines of help spread down `box`. Where the words would not fit, the keys speak for themselves. */
export function drawKeyList(canvas: Canvas, help: readonly KeyHelp[], box: Box): void {
  const { ink, keyShade } = canvas.theme;
  const spacing = Math.min(27, box.height / help.length);
  help.forEach(({ keys, does, axis, need }, i) => {
    const y = box.y + (i + 0.5) * spacing, dimmed = (colour: Colour): Colour => mixed(keyShade, colour, need || 1);
    drawKeys(canvas, keys, { x: box.x + GAP - 2, y }, dimmed(axis === undefined ? ink : AXIS_COLOURS[axis]));
    const fit = box.width - 2 * GAP - keysWidth(keys);
    if (fit > 20) {
      text(canvas, does, { x: box.x + box.width - GAP + 2, y }, { size: 13, fill: dimmed(ink), align: "right", fit });
    }
  });
}

/** Where lines of help lie when side by side, centred on `at`. */
export function stripBoxes(help: readonly KeyHelp[], at: Point): Box[] {
  const widths = help.map(({ keys, does }) => keysWidth(keys) + 6 + textWidth(does, 13));
  const spare = WIDEST_STRIP - widths.reduce((sum, width) => sum + width, 0);
  const gap = Math.max(8, Math.min(18, spare / (help.length - 1)));
  let x = at.x - widths.reduce((sum, width) => sum + width + gap, -gap) / 2;
  return widths.map((width) => ({ x: (x += width + gap) - width - gap, y: at.y - 13, width, height: 26 }));
}

export function drawKeyStrip(canvas: Canvas, help: readonly KeyHelp[], at: Point): void {
  stripBoxes(help, at).forEach(({ x }, i) => {
    drawKeys(canvas, help[i].keys, { x, y: at.y });
    text(canvas, help[i].does, { x: x + keysWidth(help[i].keys) + 6, y: at.y }, { size: 13, fill: canvas.theme.ink });
  });
}
