/** Words and points that float up from a clear. */
import type { Point, Scene } from "../scene/scene.ts";
import { text } from "../scene/text.ts";
import type { Cleared } from "../sim/events.ts";
import type { Rules } from "../sim/rules.ts";
import { formatCount } from "./format.ts";
import { easeOut, progress } from "./motion.ts";
import { effectsOf, type SeatShow } from "./show.ts";
import { ACCENT, DARK_INK, INK } from "./theme.ts";

const MULTIPLES = ["", "Single", "Double", "Triple", "Quad"];
const SPINS = { none: "", mini: "Mini T-spin", full: "T-spin" };

/** From the bottom line up. Only rules that reward combos and emptied boards call them out. */
function calloutsOf(rules: Rules, { marks, step, spin, backToBack, combo, emptied }: Cleared): string[] {
  const rows = marks.layers.length, modern = rules.spin !== undefined;
  const multiple = rows === 1 && spin === "none" ? "" : MULTIPLES[rows] ?? "Landslide";
  return [
    `${SPINS[spin]} ${multiple}`.trim(),
    step > 1 ? `Chain ×${step}` : "",
    backToBack ? "Back-to-back" : "",
    modern && combo > 1 ? `Combo ×${combo}` : "",
    modern && emptied ? "All clear!" : "",
  ].filter((words) => words);
}

function float(scene: Scene, words: string, at: Point, size: number, done: number, golden: boolean): void {
  text(scene, words, { x: at.x, y: at.y - 34 * easeOut(done) }, {
    size: size * (0.7 + 0.3 * easeOut(progress(done, 0, 0.15))),
    fill: INK,
    bottom: golden ? ACCENT : INK,
    edge: DARK_INK,
    align: "centre",
    opacity: 1 - progress(done, 0.65, 1),
  });
}

/** `placeOf` says where on the stage a clear happened, and `banner` is where news of a new level goes. */
export function drawCallouts(scene: Scene, show: SeatShow, placeOf: (clear: Cleared) => Point, banner: Point): void {
  const clears = effectsOf(show, "clear");
  clears.forEach((clear, i) => {
    // The next step of a chain hurries this one away, so that their words do not pile up.
    const done = Math.min(1, clear.done + (clears[i + 1]?.done ?? 0) * 4);
    const { x, y } = placeOf(clear);
    float(scene, `+${formatCount(clear.points)}`, { x, y }, 22, done, false);
    calloutsOf(show.rules, clear).forEach((words, row) =>
      float(scene, words, { x, y: y - 24 * (row + 1) }, 21, done, true)
    );
  });
  for (const { done } of effectsOf(show, "level")) float(scene, `Level ${show.player.level}`, banner, 32, done, true);
}
