import type { Canvas } from "./canvas.ts";
import type { Show } from "./show.ts";
import { gardenFor, inGarden } from "./theme.ts";

/** Has `draw` paint the game in its own garden, at the hour that the furthest player's level has reached. */
export function drawInGarden(canvas: Canvas, show: Show, draw: (canvas: Canvas, show: Show) => void): void {
  const level = Math.max(...show.match.players.map(({ level }) => level));
  const inner = { ...canvas, theme: inGarden(canvas.theme, gardenFor(show.rules), level) };
  draw(inner, show);
  canvas.backdrop = inner.backdrop;
}
