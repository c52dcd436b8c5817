import type { Scene } from "../scene/scene.ts";
import { drawFlatSolo } from "./flat/solo.ts";
import { seatShow, type Show } from "./show.ts";

/** Draws a game, arranged by what its rules need. */
export function drawGame(scene: Scene, show: Show): void {
  drawFlatSolo(scene, seatShow(show, 0));
}
