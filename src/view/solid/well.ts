/** What is in a 3D well. */
import { faded } from "../../scene/colour.ts";
import type { Box, Scene } from "../../scene/scene.ts";
import { cellsOf } from "../../sim/piece.ts";
import type { SeatShow } from "../show.ts";
import { ACCENT } from "../theme.ts";
import { brickMaterial, cubesMesh, pieceMesh } from "./bricks.ts";
import { landingCues } from "./cues.ts";
import { drawBursts, flashes } from "./effects.ts";
import { addSolids, type Lens } from "./lens.ts";
import { stackOf } from "./stack.ts";

const HINT = { colour: faded(ACCENT, 0.3), detail: 1 };

export function drawSolidContents(scene: Scene, lens: Lens, clip: Box, show: SeatShow): void {
  if (show.hidden) return;
  const { piece, well } = show.player;
  const material = brickMaterial(show);
  const cues = piece && landingCues(show, piece);
  addSolids(scene, lens, clip, show.look.smoothLighting, [
    ...cues?.behind ?? [],
    { mesh: stackOf(show.rules, well).mesh, material },
    ...piece ? [{ mesh: pieceMesh(show, piece), material }] : [],
    ...cues?.over ?? [],
    ...show.hint ? [{ mesh: cubesMesh(cellsOf(show.hint), () => HINT), material: "xray" } as const] : [],
    ...flashes(show),
  ]);
  drawBursts(scene, lens, clip, show);
}
