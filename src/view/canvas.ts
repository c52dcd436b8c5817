/** A scene to draw in, with the colours and the words to draw it in. */
import {
  type Box,
  createScene,
  type Point,
  type Scene,
  STAGE,
  toPixels,
  type Viewport,
  windowBox,
} from "../scene/scene.ts";
import type { Say } from "../text/say.ts";
import type { Theme } from "./theme.ts";

export interface Canvas extends Scene {
  readonly theme: Theme;
  readonly say: Say;
  /** All the room there is for the picture, which holds the stage and may reach beyond it. */
  readonly area: Box;
}

export function createCanvas(viewport: Viewport, { theme, say }: Pick<Canvas, "theme" | "say">): Canvas {
  const scene = createScene(viewport);
  return { ...scene, theme, say, area: windowBox(scene) };
}

/** `paint` runs again only when something in `dependsOn` changes, or the theme, the language or the window's size. */
export function setBackdrop(canvas: Canvas, dependsOn: unknown, paint: (still: Canvas) => void): void {
  canvas.backdrop = {
    key: JSON.stringify([canvas.theme.id, canvas.say("language"), canvas.scale, canvas.origin, dependsOn]),
    paint: ({ layers, runs }) => paint({ ...canvas, layers, runs }),
  };
}

/** The same picture, with its corner moved to `corner` and all lengths multiplied by `scale`. */
export function moved(canvas: Canvas, corner: Point, scale: number): Canvas {
  return { ...canvas, scale: canvas.scale * scale, origin: toPixels(canvas, corner) };
}

/** Has `draw` take `box` for all its room, with its stage in the middle. `box` is no narrower than the stage's shape. */
export function inset(canvas: Canvas, box: Box, draw: (inner: Canvas) => void): void {
  const scale = box.height / STAGE.height, spare = (box.width / scale - STAGE.width) / 2;
  const area = { x: -spare, y: 0, width: box.width / scale, height: STAGE.height };
  const inner = { ...moved(canvas, { x: box.x + spare * scale, y: box.y }, scale), area };
  draw(inner);
  canvas.backdrop = inner.backdrop;
}
