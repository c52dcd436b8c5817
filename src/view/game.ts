import type { Canvas } from "./canvas.ts";
import { drawDeskGame } from "./desk_game.ts";
import { drawInGarden } from "./garden.ts";
import type { Show } from "./show.ts";
import { drawTouchGame } from "./touch/game.ts";

export function drawGame(canvas: Canvas, show: Show): void {
  drawInGarden(canvas, show, canvas.sheet.shape === "desk" ? drawDeskGame : drawTouchGame);
}
