/** What passes between two players: rounds won, attacks in flight, and garbage that waits. */
import { faded, mixed, WHITE } from "../../scene/colour.ts";
import { disc, rect, sprite } from "../../scene/quads.ts";
import type { Point, Scene } from "../../scene/scene.ts";
import { text, textWidth } from "../../scene/text.ts";
import { dangerOf } from "../danger.ts";
import type { Grid } from "../flat/grid.ts";
import { easeOut } from "../motion.ts";
import { effectsOf, type SeatShow } from "../show.ts";
import { ACCENT, ALARM, DARK_INK, INK } from "../theme.ts";

/** The player's name, red when near the top, and an apple for each round won. */
export function drawNameplate(scene: Scene, at: Point, show: SeatShow): void {
  const { name, roundsWon, roundsToWin, rules, player } = show;
  const spacing = Math.min(20, 80 / roundsToWin), nameWidth = Math.min(110, textWidth(name, 18));
  const left = at.x - (nameWidth + 8 + spacing * roundsToWin) / 2;
  const fill = show.hidden ? INK : mixed(INK, ALARM, dangerOf(rules, player));
  text(scene, name, { x: left, y: at.y }, { size: 18, fill, edge: DARK_INK, fit: nameWidth });
  for (let round = 0; round < roundsToWin; round++) {
    const place = { x: left + nameWidth + 8 + (round + 0.5) * spacing, y: at.y };
    if (round < roundsWon) sprite(scene, "apple", place, spacing * 1.1);
    else disc(scene, place, spacing * 0.3, { fill: faded(INK, 0.5), outline: 1.5 });
  }
}

/** A comet from this seat's well to the foot of the other's, with the number of rows on it. */
export function drawAttacks(scene: Scene, from: Point, to: Point, show: SeatShow): void {
  const along = (t: number): Point => ({
    x: from.x + (to.x - from.x) * t,
    y: from.y + 130 + 50 * t - 520 * t * (1 - t),
  });
  for (const { rows, done } of effectsOf(show, "attack")) {
    const radius = 10 + Math.min(rows, 6) * 1.5, opacity = Math.min(1, 5 * (1 - done)), head = easeOut(done);
    for (let tail = 9; tail >= 0; tail--) {
      const fill = faded(mixed(ACCENT, ALARM, tail / 9), 1 - tail / 10);
      disc(scene, along(Math.max(0, head - tail * 0.03)), radius * (1 - tail / 13), { fill, blur: 3, opacity });
    }
    text(scene, String(rows), along(head), { size: radius * 1.4, fill: DARK_INK, align: "centre", opacity });
  }
}

/** Waiting garbage, on the well's inner post: amber while it cannot rise yet, and red once it can. */
export function drawWarningBar(scene: Scene, { box, cell }: Grid, { player, match, seat }: SeatShow): void {
  const x = seat === 0 ? box.x + box.width + 3 : box.x - 13;
  let foot = box.y + box.height;
  for (const { rows, readyMs } of player.incoming) {
    const height = Math.min(rows * cell, foot - box.y), colour = match.ms >= readyMs ? ALARM : ACCENT;
    foot -= height;
    rect(scene, { x: x - 2, y: foot, width: 14, height }, { fill: DARK_INK, radius: 5 });
    rect(scene, { x, y: foot + 2, width: 10, height: height - 4 }, {
      fill: mixed(colour, WHITE, 0.2),
      bottom: colour,
      radius: 4,
    });
  }
  const waiting = player.incoming.reduce((sum, { rows }) => sum + rows, 0);
  const style = { size: 18, fill: INK, edge: DARK_INK, align: "centre" } as const;
  if (waiting > 0) text(scene, String(waiting), { x: x + 5, y: foot - 12 }, style);
}
