/** Words and points that float up from a clear. */
import type { Point } from "../scene/scene.ts";
import { text } from "../scene/text.ts";
import type { Cleared } from "../sim/events.ts";
import type { Rules } from "../sim/rules.ts";
import type { Say } from "../text/say.ts";
import { formatCount } from "./format.ts";
import { easeOut, progress } from "./motion.ts";
import { effectsOf, type SeatShow } from "./show.ts";
import type { Canvas } from "./canvas.ts";

/** Any more rows at once share one name. */
const MOST_NAMED_ROWS = 5;
/** The words grow along a chain, but must still fit across a well. */
const MOST_GROWTH = 8;

/** From the bottom line up. Only rules that reward combos and emptied boards call them out. */
function calloutsOf(say: Say, rules: Rules, { marks, step, spin, backToBack, combo, emptied }: Cleared): string[] {
  const rows = marks.layers.length, modern = rules.spin !== undefined;
  const multiple = rows === 0 || (rows === 1 && spin === "none") ? "" : say(`clear-${Math.min(rows, MOST_NAMED_ROWS)}`);
  return [
    spin === "none" ? multiple : say(`spin-${spin}`, { multiple }).trim(),
    step > 1 ? say("callout-chain", { step: String(step) }) : "",
    backToBack ? say("callout-back-to-back") : "",
    modern && combo > 1 ? say("callout-combo", { combo: String(combo) }) : "",
    (modern || rules.loose) && emptied ? say("callout-emptied") : "",
  ].filter((words) => words);
}

function float(canvas: Canvas, words: string, at: Point, size: number, done: number, golden: boolean): void {
  const { ink, accent, darkInk } = canvas.theme;
  text(canvas, words, { x: at.x, y: at.y - 34 * easeOut(done) }, {
    size: size * (0.7 + 0.3 * easeOut(progress(done, 0, 0.15))),
    fill: ink,
    bottom: golden ? accent : ink,
    edge: darkInk,
    align: "centre",
    opacity: 1 - progress(done, 0.65, 1),
  });
}

/** `placeOf` says where on the sheet a clear happened, and `banner` is where news of a new level goes. */
export function drawCallouts(canvas: Canvas, show: SeatShow, placeOf: (clear: Cleared) => Point, banner: Point): void {
  const clears = effectsOf(show, "clear");
  clears.forEach((clear, i) => {
    // The next step of a chain hurries this one away, so that their words do not pile up.
    const done = Math.min(1, clear.done + (clears[i + 1]?.done ?? 0) * 4);
    const { x, y } = placeOf(clear), size = 21 + Math.max(0, Math.min(MOST_GROWTH, 2 * (clear.step - 2)));
    float(canvas, `+${formatCount(clear.points)}`, { x, y }, 22, done, false);
    calloutsOf(canvas.say, show.rules, clear).forEach((words, row) =>
      float(canvas, words, { x, y: y - (size + 3) * (row + 1) }, size, done, true)
    );
  });
  for (const { done } of effectsOf(show, "level")) {
    float(canvas, canvas.say("callout-level", { level: String(show.player.level) }), banner, 32, done, true);
  }
}
