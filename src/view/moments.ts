/** The moments that take a whole well, flat or 3D. They are drawn before the piece, and are all over within a second. */
import { faded, mixed, WHITE } from "../scene/colour.ts";
import { disc, line, rect, sprite } from "../scene/quads.ts";
import { type Box, centreOf, type Point } from "../scene/scene.ts";
import { text } from "../scene/text.ts";
import type { Canvas } from "./canvas.ts";
import { dangerOf } from "./danger.ts";
import { easeOut, progress, scatter } from "./motion.ts";
import { colourOf, FRUIT_SPRITES } from "./piece_colours.ts";
import { effectsOf, KNOCK_OUT_MS, type SeatShow } from "./show.ts";

const FRUITS = Object.values(FRUIT_SPRITES);
const FOUNTAIN_FRUIT = 22;
const SPIN_ARMS = 4, SPIN_SEGMENTS = 9;

/** Light fills the well from its foot, and fruit is thrown up through it. */
function drawEmptied(canvas: Canvas, well: Box, done: number, isStill: boolean): void {
  const { accent } = canvas.theme, foot = well.y + well.height;
  rect(canvas, well, { fill: faded(accent, 0), bottom: faded(accent, 0.5 * (1 - done) ** 2), blur: 8 });
  for (let i = 0; i < FOUNTAIN_FRUIT && !isStill; i++) {
    const t = progress(done, 0.2 * scatter(i, 1), 1), lift = well.height * (0.35 + 0.45 * scatter(i, 2));
    const at = {
      x: well.x + well.width * (0.5 + (scatter(i, 3) - 0.5) * (0.3 + 0.6 * t)),
      y: foot - 4 * lift * t * (1 - t),
    };
    const style = { angle: 7 * t * (scatter(i, 4) - 0.5), opacity: progress(t, 1, 0.8) };
    if (t > 0) sprite(canvas, FRUITS[i % FRUITS.length]!, at, Math.min(30, well.width / 8), style);
  }
}

/** A band of light climbs the well. */
function drawNewLevel(canvas: Canvas, well: Box, done: number): void {
  const climbed = easeOut(progress(done, 0, 0.7)), y = well.y + well.height * (1 - climbed);
  const glow = faded(canvas.theme.accent, 0.4 * (1 - climbed)), height = Math.min(90, well.y + well.height - y);
  rect(canvas, { ...well, y, height }, { fill: glow, bottom: faded(glow, 0) });
  rect(canvas, { ...well, y, height: 2 }, { fill: faded(WHITE, 1 - climbed) });
}

/** Arms of light wind out from where a piece was spun in. */
export function drawSpin(canvas: Canvas, centre: Point, cell: number, shape: string, done: number): void {
  const t = easeOut(progress(done, 0, 0.6)), radius = cell * (1 + 2 * t), colour = mixed(colourOf(shape), WHITE, 0.5);
  const on = (angle: number): Point => ({
    x: centre.x + radius * Math.cos(angle),
    y: centre.y + radius * Math.sin(angle),
  });
  for (let arm = 0; arm < SPIN_ARMS && t < 1; arm++) {
    for (let i = 0; i < SPIN_SEGMENTS; i++) {
      const angle = arm * 2 * Math.PI / SPIN_ARMS + 4 * t + i * 0.13,
        width = cell * 0.3 * (1 - t) * (i + 1) / SPIN_SEGMENTS;
      line(canvas, on(angle), on(angle + 0.13), width + 0.5, { fill: colour, opacity: Math.min(1, 3 * (1 - t)) });
    }
  }
}

/** The well's edge flares at each lock that leaves the stack near the top. */
function drawAlarm(canvas: Canvas, well: Box, show: SeatShow): void {
  const danger = dangerOf(show.rules, show.player), lock = effectsOf(show, "lock").at(-1);
  if (danger < 0.5 || !lock || show.look.reducedMotion) return;
  rect(canvas, well, { fill: faded(canvas.theme.alarm, danger * (1 - lock.done)), outline: 7, blur: 9, radius: 6 });
}

export function drawMoments(canvas: Canvas, well: Box, show: SeatShow): void {
  const isStill = show.look.reducedMotion;
  for (const { emptied, marks, done } of effectsOf(show, "clear")) {
    if (emptied && marks.cells.length > 0) drawEmptied(canvas, well, done, isStill);
  }
  for (const { done } of isStill ? [] : effectsOf(show, "level")) drawNewLevel(canvas, well, done);
  drawAlarm(canvas, well, show);
}

/** From 0 to 1 as a player who has just lost goes out; and nothing at any other time. */
export function knockOutOf({ player: { outcome, leftMs }, match, nowMs, look }: SeatShow): number | undefined {
  const done = (nowMs - (leftMs ?? match.ms)) / KNOCK_OUT_MS;
  return outcome && outcome !== "won" && outcome !== "resigned" && done > 0 && done < 1 && !look.reducedMotion
    ? done
    : undefined;
}

/** A stamp, with rays behind it. */
export function drawKnockOut(canvas: Canvas, well: Box, show: SeatShow): void {
  const done = knockOutOf(show);
  if (done === undefined || !show.rules.versus) return;
  const { alarm, accent, darkInk, ink } = canvas.theme, at = centreOf(well), opacity = progress(done, 1, 0.75);
  const reach = well.width * (0.2 + 0.4 * easeOut(done));
  disc(canvas, at, reach, { fill: faded(alarm, 0.6 * (1 - done)), blur: 30 });
  for (let i = 0; i < 14; i++) {
    const angle = i * Math.PI / 7, length = reach * (0.8 + 0.4 * scatter(i, 5));
    const along = (share: number): Point => ({
      x: at.x + share * length * Math.cos(angle),
      y: at.y + share * length * Math.sin(angle),
    });
    line(canvas, along(0.5 + 0.5 * done), along(1.1), 5 * (1 - done), { fill: accent, opacity });
  }
  const size = well.width * (0.3 + 0.3 * (1 - easeOut(progress(done, 0, 0.2))));
  text(canvas, canvas.say("knock-out"), at, {
    size,
    fill: ink,
    bottom: alarm,
    edge: darkInk,
    align: "centre",
    opacity,
  });
}
