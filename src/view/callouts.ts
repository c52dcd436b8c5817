/** Words and points that float up from a clear. */
import { type Box, boxAround, overlap, type Point, toPixelBox } from "../scene/scene.ts";
import { text, textWidth } from "../scene/text.ts";
import type { Cleared } from "../sim/events.ts";
import type { Rules } from "../sim/rules.ts";
import { formatCount } from "../text/notation.ts";
import type { Say } from "../text/say.ts";
import { weightOf } from "./juice.ts";
import { easeOut, progress } from "./motion.ts";
import { effectsOf, type SeatShow } from "./show.ts";
import type { Canvas } from "./canvas.ts";

/** Any more rows at once share one name. */
const MOST_NAMED_ROWS = 5;
/** The words grow along a chain, but must still fit across a well. */
const MOST_GROWTH = 10;

/** One plain row is not worth a word, but one layer is. */
function multipleOf(say: Say, { size }: Rules, { marks: { layers: { length } }, spin }: Cleared): string {
  if (length === 0) return "";
  if (size.depth > 1) return say("callout-layers", { layers: length });
  return length === 1 && spin === "none" ? "" : say(`clear-${Math.min(length, MOST_NAMED_ROWS)}`);
}

/** From the bottom line up. Only rules that reward combos call them out. */
function calloutsOf(say: Say, rules: Rules, clear: Cleared): string[] {
  const { marks, step, spin, spun = "", backToBack, combo, emptied } = clear;
  const modern = rules.spin !== undefined;
  const multiple = multipleOf(say, rules, clear);
  return [
    spin === "none" ? multiple : say(`spin-${spin}`, { shape: spun, multiple }).trim(),
    step > 1 ? say("callout-chain", { step: String(step) }) : "",
    backToBack ? say("callout-back-to-back") : "",
    modern && combo > 1 ? say("callout-combo", { combo: String(combo) }) : "",
    emptied && marks.cells.length > 0 ? say("callout-emptied") : "",
  ].filter((words) => words);
}

export const CALLOUT_RISE = 34;

/** Where call-outs may go on the sheet. */
export interface CalloutRoom {
  /** Where the lowest line of a clear's words starts. */
  placeOf(clear: Cleared): Point;
  /** For news of a new level. */
  readonly banner: Point;
  /** The cells of the piece and of its outline. A line that would touch one is left out for as long as it would. */
  readonly keepClear: readonly Box[];
}

interface FloatingLine {
  readonly words: string;
  readonly from: Point;
  readonly size: number;
  readonly done: number;
  readonly golden: boolean;
}

/** It gives way to the piece, and to any words that are there already. */
function float(canvas: Canvas, { keepClear }: CalloutRoom, { words, from, size, done, golden }: FloatingLine): void {
  const { ink, accent, darkInk } = canvas.theme, at = { x: from.x, y: from.y - CALLOUT_RISE * easeOut(done) };
  const box = boxAround(at, textWidth(words, size) + 4, size + 2);
  const pixels = toPixelBox(canvas, boxAround(at, box.width, size));
  if (keepClear.some((cell) => overlap(box, cell))) return;
  if (canvas.runs.some((run) => "box" in run && overlap(pixels, run.box))) return;
  text(canvas, words, at, {
    size: size * (0.7 + 0.3 * easeOut(progress(done, 0, 0.15))),
    fill: ink,
    bottom: golden ? accent : ink,
    edge: darkInk,
    align: "centre",
    opacity: 1 - progress(done, 0.65, 1),
  });
}

export function drawCallouts(canvas: Canvas, show: SeatShow, room: CalloutRoom): void {
  if (!show.look.callouts) return;
  // Only the latest clear has words, so that a chain's count goes up in one place.
  const clear = effectsOf(show, "clear").at(-1);
  if (clear) {
    const { done } = clear,
      { x, y } = room.placeOf(clear),
      size = (show.rules.size.depth > 1 ? 28 : 22) + MOST_GROWTH * weightOf(clear);
    const points = `+${formatCount(canvas.say, clear.points)}`;
    if (clear.points > 0) float(canvas, room, { words: points, from: { x, y }, size: 22, done, golden: false });
    calloutsOf(canvas.say, show.rules, clear).forEach((words, row) =>
      float(canvas, room, { words, from: { x, y: y - (size + 4) * (row + 1) }, size, done, golden: true })
    );
  }
  for (const { done } of effectsOf(show, "level")) {
    const words = canvas.say("callout-level", { level: String(show.player.level) });
    float(canvas, room, { words, from: room.banner, size: 32, done, golden: true });
  }
}
