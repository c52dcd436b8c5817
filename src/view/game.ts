import type { Scene } from "../scene/scene.ts";
import { showsPace } from "./figures.ts";
import { drawModernSolo } from "./flat/modern.ts";
import { drawFlatSolo } from "./flat/solo.ts";
import { seatShow, type Show } from "./show.ts";
import { drawSolidSolo } from "./solid/solo.ts";
import { drawVersus } from "./versus/versus.ts";

/** Draws a game, arranged by what its rules need. */
export function drawGame(scene: Scene, show: Show): void {
  if (show.seats.length > 1) drawVersus(scene, show);
  else if (show.rules.size.depth > 1) drawSolidSolo(scene, seatShow(show, 0));
  else if (showsPace(show.rules)) drawModernSolo(scene, seatShow(show, 0));
  else drawFlatSolo(scene, seatShow(show, 0));
}
