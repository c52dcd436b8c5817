import { arrangementOf } from "./arrangement.ts";
import type { Canvas } from "./canvas.ts";
import { drawModernSolo } from "./flat/modern.ts";
import { drawFlatSolo } from "./flat/solo.ts";
import { drawBoards } from "./many/boards.ts";
import { seatShow, type Show } from "./show.ts";
import { drawSolidSolo } from "./solid/solo.ts";

const SOLO = { flat: drawFlatSolo, modern: drawModernSolo, solid: drawSolidSolo };

export function drawDeskGame(canvas: Canvas, show: Show): void {
  const arrangement = arrangementOf(show);
  if (arrangement === "many") drawBoards(canvas, show);
  else SOLO[arrangement](canvas, seatShow(show, 0));
}
