/** The rivals' portraits: each is a fruit with a face. */
import { WHITE } from "../../scene/colour.ts";
import { disc, line, rect, sprite } from "../../scene/quads.ts";
import { boxAround, type Point } from "../../scene/scene.ts";
import { type Canvas, moved } from "../canvas.ts";
import { FRUIT_SPRITES } from "../piece_colours.ts";

/** On a fruit 100 across: where the face is, how the brows slope towards the nose, and how wide the mouth is. */
const FACES: Readonly<Record<string, { x: number; y: number; slope: number; mouth: number }>> = {
  a: { x: 0, y: 5, slope: -3, mouth: 7 },
  g: { x: 0, y: -4, slope: 2, mouth: 12 },
  p: { x: -2, y: 11, slope: 0, mouth: 16 },
  o: { x: 0, y: 0, slope: 5, mouth: 24 },
  b: { x: 8, y: 8, slope: 3, mouth: 14 },
};

export function drawRival(canvas: Canvas, fruit: string, centre: Point, size: number): void {
  const { x, y, slope, mouth } = FACES[fruit], own = moved(canvas, centre, size / 100), fill = canvas.theme.darkInk;
  sprite(own, FRUIT_SPRITES[fruit]!, { x: 0, y: 0 }, 100);
  for (const side of [-1, 1]) {
    const eye = { x: x + side * 12, y };
    disc(own, eye, 10, { fill });
    disc(own, eye, 8.5, { fill: WHITE });
    disc(own, { x: eye.x + 2, y: y + slope / 2 }, 4.2, { fill });
    line(own, { x: x + side * 6, y: y - 14 + slope }, { x: x + side * 20, y: y - 15 - slope }, 3.5, { fill });
  }
  rect(own, boxAround({ x, y: y + 17 }, mouth, 7), { fill, radius: 3.5, angle: -0.1 });
}
