import { type ReadyRound, stillShow } from "../../app/rounds/local_round.ts";
import type { Viewer } from "../../app/rounds/round.ts";
import { arrangementOf } from "../../view/arrangement.ts";
import type { Canvas } from "../../view/canvas.ts";
import { drawInGarden } from "../../view/garden.ts";
import { seatShow } from "../../view/show.ts";
import { drawSky } from "../../view/sky.ts";

/** The game as it begins, or the sky that the menus will be drawn on. The plainest games leave the 3D code unloaded. */
export async function firstPicture(canvas: Canvas, viewer: Viewer, round?: ReadyRound): Promise<Canvas> {
  const show = round && stillShow(viewer, round);
  if (!show) drawSky(canvas);
  else if (arrangementOf(show) === "flat") {
    const { drawFlatSolo } = await import("../../view/flat/solo.ts");
    drawInGarden(canvas, show, (garden) => drawFlatSolo(garden, seatShow(show, 0)));
  } else drawInGarden(canvas, show, (await import("../../view/desk_game.ts")).drawDeskGame);
  return canvas;
}
