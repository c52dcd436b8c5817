/** What a result shows off: a garland for a win or a new best, and the fruit that was picked. */
import { faded } from "../../scene/colour.ts";
import { rect, sprite } from "../../scene/quads.ts";
import type { Box } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { capitals, formatCount } from "../../text/notation.ts";
import type { Canvas } from "../canvas.ts";
import { scatter } from "../motion.ts";
import { FRUIT_SPRITES } from "../piece_colours.ts";
import type { SeatShow } from "../show.ts";

const GARLAND_STEP = 30;

/** Along the top edge of a card. */
export function drawGarland(canvas: Canvas, card: Box): void {
  const fruits = Object.values(FRUIT_SPRITES), count = Math.round(card.width / GARLAND_STEP);
  rect(canvas, card, { fill: canvas.theme.accent, bottom: faded(canvas.theme.accent, 0.25), radius: 14, outline: 2.5 });
  for (let i = 0; i <= count; i++) {
    const at = { x: card.x + card.width * i / count, y: card.y - 4 + 6 * scatter(i, 1) }, angle = scatter(i, 2) - 0.5;
    if (i % 2 === 1) sprite(canvas, "leaf", at, 30, { angle: angle + (i < count / 2 ? Math.PI : 0) });
    else sprite(canvas, fruits[i / 2 % fruits.length]!, at, 32, { angle });
  }
}

export function drawFruitPicked(canvas: Canvas, box: Box, { rules, tally }: SeatShow): void {
  const { say, theme } = canvas, letters = [...rules.fruits], step = Math.min(70, box.width / letters.length);
  const middle = box.x + box.width / 2;
  text(canvas, capitals(say, say("figure-picked")), { x: middle, y: box.y + 6 }, {
    size: 12,
    fill: theme.quietInk,
    align: "centre",
  });
  letters.forEach((letter, i) => {
    const x = middle + (i - (letters.length - 1) / 2) * step, count = formatCount(say, tally.picked[letter] ?? 0);
    sprite(canvas, FRUIT_SPRITES[letter]!, { x, y: box.y + 34 }, 34);
    text(canvas, count, { x, y: box.y + 62 }, { size: 16, fill: theme.ink, align: "centre", fit: step - 6 });
  });
}
