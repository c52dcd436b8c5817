import { type ReadyRound, stillShow } from "../../app/rounds/local_round.ts";
import type { Viewer } from "../../app/rounds/round.ts";
import { rect } from "../../scene/quads.ts";
import { arrangementOf } from "../../view/arrangement.ts";
import { type Canvas, createCanvas } from "../../view/canvas.ts";
import { drawFlatSolo } from "../../view/flat/solo.ts";
import { drawInGarden } from "../../view/garden.ts";
import { seatShow } from "../../view/show.ts";
import { drawSky } from "../../view/sky.ts";
import { gardenFor, inGarden } from "../../view/theme.ts";

/** A speck of a picture that needs the same shaders as the first one, but for those of 3D. */
export function rehearsal(style: Pick<Canvas, "theme" | "say">, round?: ReadyRound): Canvas {
  const theme = round ? inGarden(style.theme, gardenFor(round.setup.game.rules)) : style.theme;
  const canvas = createCanvas({ width: 4, height: 3 }, { ...style, theme });
  drawSky(canvas);
  rect(canvas, canvas.area, { fill: theme.panel });
  return canvas;
}

/** The game as it begins, or the sky that the menus will be drawn on. The plainest games leave the 3D code unloaded. */
export async function firstPicture(canvas: Canvas, viewer: Viewer, round?: ReadyRound): Promise<Canvas> {
  const show = round && stillShow(viewer, round);
  if (!show) drawSky(canvas);
  else if (arrangementOf(show) === "flat") {
    drawInGarden(canvas, show, (garden) => drawFlatSolo(garden, seatShow(show, 0)));
  } else drawInGarden(canvas, show, (await import("../../view/desk_game.ts")).drawDeskGame);
  return canvas;
}
