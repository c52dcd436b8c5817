/** What passes between players: rounds won, attacks in flight, garbage that waits, and who is out. */
import { faded, mixed, WHITE } from "../../scene/colour.ts";
import { disc, rect, sprite } from "../../scene/quads.ts";
import { type Box, centreOf, type Point } from "../../scene/scene.ts";
import { text, textWidth } from "../../scene/text.ts";
import { targetOf } from "../../sim/aim.ts";
import { placesOf, playedMs } from "../../sim/places.ts";
import { formatTime } from "../../text/notation.ts";
import { dangerOf } from "../danger.ts";
import type { Grid } from "../flat/grid.ts";
import { drawKnockOut, knockOutOf } from "../moments.ts";
import { easeOut, progress } from "../motion.ts";
import { effectsOf, type SeatShow } from "../show.ts";
import type { Canvas } from "../canvas.ts";

/** Of an attack's effect. The rest is its strike. */
const FLIGHT_SHARE = 0.68;

/** Among three or more, whether a followed board's next attack goes to this one. */
export function isAimedAt({ rules, match: { players }, seats, seat: own, player, hidden }: SeatShow): boolean {
  if (!rules.versus || seats.length < 3 || player.outcome || hidden) return false;
  return seats.some(({ large }, seat) => large && !players[seat].outcome && targetOf(players, seat)?.seat === own);
}

/** The player's name, red when near the top, and in versus an apple for each round won. `size` is the lettering's. */
export function drawNameplate(canvas: Canvas, at: Point, show: SeatShow, size = 18): void {
  const { ink, alarm, darkInk } = canvas.theme, { name, roundsWon, rules, player } = show;
  const rounds = rules.versus ? show.roundsToWin : 0, spacing = Math.min(size + 2, 80 / rounds);
  const nameWidth = Math.min(size * 6.1, textWidth(name, size));
  const left = at.x - (nameWidth + 8 + spacing * rounds) / 2;
  const fill = show.hidden ? ink : mixed(ink, alarm, dangerOf(rules, player));
  text(canvas, name, { x: left, y: at.y }, { size, fill, edge: darkInk, fit: nameWidth });
  for (let round = 0; round < rounds; round++) {
    const place = { x: left + nameWidth + 8 + (round + 0.5) * spacing, y: at.y };
    if (round < roundsWon) sprite(canvas, "apple", place, spacing * 1.1);
    else disc(canvas, place, spacing * 0.3, { fill: faded(ink, 0.5), outline: 1.5 });
  }
}

/** Over the board of a player whose game has ended while others go on. In a race the places are not yet known. */
export function drawOutcome(canvas: Canvas, box: Box, show: SeatShow): void {
  const { player, match, rules, seat, seats } = show;
  if (rules.versus && knockOutOf(show) !== undefined) return drawKnockOut(canvas, box, show);
  // Between two, the result itself says how the last one ended.
  if (!player.outcome || (player.leftMs === null && seats.length === 2)) return;
  const { say, theme } = canvas, { x, y } = centreOf(box), finished = player.outcome === "won";
  const style = { edge: theme.darkInk, align: "centre", fit: box.width - 16 } as const;
  const detail = rules.versus
    ? say("place", { place: placesOf(match, rules)[seat] })
    : formatTime(say, playedMs(match, player), 1);
  rect(canvas, box, { fill: faded(theme.panel, 0.75), radius: rules.size.depth > 1 ? 20 : 0 });
  text(canvas, say(finished ? "seat-finished" : "seat-out"), { x, y: y - 26 }, {
    ...style,
    size: 52,
    fill: finished ? theme.accent : theme.ink,
  });
  text(canvas, detail, { x, y: y + 30 }, { ...style, size: 40, fill: theme.ink });
}

/** A comet from this seat's well to the foot of its target's, with the number of rows on it. */
export function drawAttacks(canvas: Canvas, wells: readonly Box[], show: SeatShow): void {
  const { accent, alarm, darkInk } = canvas.theme;
  const own = wells[show.seat], from = { x: own.x + own.width / 2, y: own.y + own.height * 0.775 };
  for (const { rows, to, done: whole } of effectsOf(show, "attack")) {
    const done = progress(whole, 0, FLIGHT_SHARE), struck = progress(whole, FLIGHT_SHARE * 0.7, 1);
    const { x, y, width, height } = wells[to];
    const along = (t: number): Point => ({
      x: from.x + (x + width / 2 - from.x) * t,
      y: from.y + (y + height * 0.88 - from.y) * t - 1.1 * Math.min(height, own.height) * t * (1 - t),
    });
    const radius = 10 + Math.min(rows, 6) * 1.5, opacity = Math.min(1, 5 * (1 - done)), head = easeOut(done);
    if (struck > 0) {
      const ring = { fill: faded(alarm, 1 - struck), outline: 2 + 8 * (1 - struck) };
      disc(canvas, along(1), radius * (1 + 2.5 * easeOut(struck)), ring);
    }
    if (done === 1) continue;
    for (let tail = 9; tail >= 0; tail--) {
      const fill = faded(mixed(accent, alarm, tail / 9), 1 - tail / 10);
      disc(canvas, along(Math.max(0, head - tail * 0.03)), radius * (1 - tail / 13), { fill, blur: 3, opacity });
    }
    text(canvas, String(rows), along(head), { size: radius * 1.4, fill: darkInk, align: "centre", opacity });
  }
}

/** Waiting garbage, on one of the well's posts: amber while it cannot rise yet, and red once it can. */
export function drawWarningBar(
  canvas: Canvas,
  { box, cell }: Grid,
  { player, match }: SeatShow,
  post: "left" | "right",
): void {
  const { alarm, accent, darkInk, ink } = canvas.theme;
  const x = post === "right" ? box.x + box.width + 3 : box.x - 13;
  let foot = box.y + box.height;
  for (const { rows, readyMs } of player.incoming) {
    const height = Math.min(rows * cell, foot - box.y), colour = match.ms >= readyMs ? alarm : accent;
    foot -= height;
    rect(canvas, { x: x - 2, y: foot, width: 14, height }, { fill: darkInk, radius: 5 });
    rect(canvas, { x, y: foot + 2, width: 10, height: height - 4 }, {
      fill: mixed(colour, WHITE, 0.2),
      bottom: colour,
      radius: 4,
    });
  }
  const waiting = player.incoming.reduce((sum, { rows }) => sum + rows, 0);
  const style = { size: 18, fill: ink, edge: darkInk, align: "centre" } as const;
  if (waiting > 0) text(canvas, String(waiting), { x: x + 5, y: foot - 12 }, style);
}
