import type { Scene } from "../scene/scene.ts";
import { arrangementOf } from "./arrangement.ts";
import { drawModernSolo } from "./flat/modern.ts";
import { drawFlatSolo } from "./flat/solo.ts";
import { seatShow, type Show } from "./show.ts";
import { drawSolidSolo } from "./solid/solo.ts";
import { drawVersus } from "./versus/versus.ts";

const SOLO = { flat: drawFlatSolo, modern: drawModernSolo, solid: drawSolidSolo };

export function drawGame(scene: Scene, show: Show): void {
  const arrangement = arrangementOf(show.rules);
  if (arrangement === "versus") drawVersus(scene, show);
  else SOLO[arrangement](scene, seatShow(show, 0));
}
