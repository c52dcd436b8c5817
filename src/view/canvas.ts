/** A scene to draw in, with the colours and the words to draw it in. */
import { setTextLanguage } from "../scene/fonts.ts";
import { type Box, createScene, type Point, type Scene, toPixels, type Viewport, windowBox } from "../scene/scene.ts";
import { DESK } from "../scene/sheet.ts";
import type { Say } from "../text/say.ts";
import type { Theme } from "./theme.ts";

export interface Canvas extends Scene {
  readonly theme: Theme;
  readonly say: Say;
  /** All the room there is for the picture, which holds the sheet and may reach beyond it. */
  readonly area: Box;
}

export function createCanvas(viewport: Viewport, { theme, say }: Pick<Canvas, "theme" | "say">): Canvas {
  setTextLanguage(say("language"));
  const scene = createScene(viewport);
  return { ...scene, theme, say, area: windowBox(scene) };
}

/** `paint` runs again only when something in `dependsOn` changes, or the theme, the language or the window's size. */
export function setBackdrop(canvas: Canvas, dependsOn: unknown, paint: (still: Canvas) => void): void {
  canvas.backdrop = {
    key: JSON.stringify([
      canvas.theme.id,
      canvas.say("language"),
      canvas.sheet,
      canvas.scale,
      canvas.origin,
      dependsOn,
    ]),
    paint: ({ layers, runs }) => paint({ ...canvas, layers, runs }),
  };
}

/** Paints over the backdrop what changes more often, such as with a camera. It is kept too, and painted again alone. */
export function setScenery(canvas: Canvas, dependsOn: unknown, paint: (still: Canvas) => void): void {
  const under = canvas.backdrop!;
  setBackdrop(canvas, [under.key, dependsOn], paint);
  canvas.backdrop = { ...canvas.backdrop!, under };
}

/** The same picture, with its corner moved to `corner` and all lengths multiplied by `scale`. */
export function moved(canvas: Canvas, corner: Point, scale: number): Canvas {
  return { ...canvas, scale: canvas.scale * scale, origin: toPixels(canvas, corner) };
}

/** Has `draw` take `box` for all its room, with the desk's sheet shrunk to fit in the middle. */
export function insetDesk(canvas: Canvas, box: Box, draw: (inner: Canvas) => void): void {
  const scale = Math.min(box.width / DESK.width, box.height / DESK.height);
  const width = box.width / scale, height = box.height / scale;
  const area = { x: (DESK.width - width) / 2, y: (DESK.height - height) / 2, width, height };
  const corner = { x: box.x - area.x * scale, y: box.y - area.y * scale };
  const inner = { ...moved(canvas, corner, scale), sheet: DESK, area };
  draw(inner);
  canvas.backdrop = inner.backdrop;
}

/** Has `draw` take `box` for all its room. On a touch screen its sheet gets smaller, and the things on it do not. */
export function inset(canvas: Canvas, box: Box, draw: (inner: Canvas) => void): void {
  if (canvas.sheet.shape === "desk") return insetDesk(canvas, box, draw);
  const sheet = { ...canvas.sheet, width: box.width, height: box.height };
  const inner = {
    ...moved(canvas, box, 1),
    sheet,
    area: { ...canvas.area, x: canvas.area.x - box.x, y: canvas.area.y - box.y },
  };
  draw(inner);
  canvas.backdrop = inner.backdrop;
}
