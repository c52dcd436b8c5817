/** Short messages at the top of the stage, where they cover no stack. */
import { faded, rgb } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, boxAround, type Scene } from "../../scene/scene.ts";
import { paragraph, textWidth, wrap } from "../../scene/text.ts";
import { ACCENT, INK } from "../theme.ts";

const SIZE = 15;
const WIDEST = 680;

export function drawNotice(scene: Scene, words: string, top = 8): Box {
  const width = Math.min(WIDEST, textWidth(words, SIZE) + 1),
    height = wrap(words, SIZE, width).length * SIZE * 1.35 + 18;
  const box = boxAround({ x: 400, y: top + height / 2 }, width + 36, height);
  rect(scene, box, { fill: rgb(0x2c1d52, 0.97), radius: 14 });
  rect(scene, box, { fill: faded(ACCENT, 0.7), radius: 14, outline: 1.5 });
  paragraph(scene, words, { x: 400, y: box.y + 19 }, width, { size: SIZE, fill: INK, align: "centre" });
  return box;
}

/** `done` runs from 0 to 1 while the key is held. */
export function drawHoldHint(scene: Scene, words: string, done: number): void {
  const { x, y, width, height } = drawNotice(scene, words, 54);
  rect(scene, { x: x + 14, y: y + height - 8, width: (width - 28) * Math.min(1, done), height: 4 }, {
    fill: ACCENT,
    radius: 2,
  });
}
