/** What is in a 3D well. */
import { type Colour, faded, WHITE } from "../../scene/colour.ts";
import type { Draw, Mesh } from "../../scene/mesh.ts";
import type { Box } from "../../scene/scene.ts";
import { cellsOf, type Piece } from "../../sim/piece.ts";
import { dangerOf } from "../danger.ts";
import type { SeatShow } from "../show.ts";
import { brickMaterial, cubeFinish, cubesMesh, kernelsMesh, pieceMesh } from "./bricks.ts";
import { framedBy, overhead } from "./camera.ts";
import { brickInView, dangerMesh, drawRunsToCome, landingCues } from "./cues.ts";
import { drawBursts, drawSolidMoments, flashes, thrownLayers } from "./effects.ts";
import { addSolids, type Lens } from "./lens.ts";
import { stackOf } from "./stack.ts";
import type { Canvas } from "../canvas.ts";

const LAYERS_BELOW_VIEW = 8;

/** Golden where it is in view, and only a trace where the stack is in front of it. */
function hintDraws(hint: Piece, accent: Colour): Draw[] {
  const mesh = (opacity: number, lines: number): Mesh =>
    cubesMesh(cellsOf(hint), () => ({ colour: faded(accent, opacity), detail: lines }));
  return [{ mesh: mesh(0.08, 0.2), material: "xray" }, { mesh: mesh(0.75, 0.8), material: "glass" }];
}

/** A tint with strong edges, which shows through the stack. */
function ringDraws(piece: Piece, ring: Colour): Draw[] {
  return [{ mesh: cubesMesh(cellsOf(piece), () => ({ colour: faded(ring, 0.3), detail: 1 })), material: "xray" }];
}

/** From above the brick is between the eye and all that matters, so only its edges and its fruit are drawn. */
function brickDraws(show: SeatShow, brick: Piece): Draw[] {
  const { rules, camera } = show, material = brickMaterial(show);
  if (overhead(camera.now) < 0.5) return [{ mesh: pieceMesh(show, brick), material }];
  const fruit = kernelsMesh(rules.fruits ? cellsOf(brick) : [], (i) => cubeFinish(rules, brick.paint[i]), 0.3);
  const edges = pieceMesh(show, brick, { colour: faded(WHITE, 0.06), detail: 1 });
  return [{ mesh: fruit, material }, { mesh: edges, material: "glass" }];
}

/** A tall well's layers far below the view are left out, in steps, so that the mesh is seldom made again. */
function stackDraws({ rules, player: { well }, camera, look }: SeatShow): Draw[] {
  const { meshOf, floorShadows } = stackOf(rules, well), material = brickMaterial({ rules, look });
  const low = Math.max(0, Math.floor(framedBy(camera.now, well).low / 4) * 4 - LAYERS_BELOW_VIEW);
  const mesh = meshOf(low, (camera.inside ?? well.height - 1) + 1);
  return [
    { mesh, material: material === "solid" && look.patterns ? "patterned" : material },
    ...low === 0 ? [{ mesh: floorShadows, material: "glass" } as const] : [],
  ];
}

export function drawSolidContents(canvas: Canvas, lens: Lens, clip: Box, show: SeatShow): void {
  if (show.hidden) return;
  const { piece, well } = show.player, { accent, alarm } = canvas.theme;
  const brick = piece && brickInView(show, piece), cues = brick && landingCues(show, piece, brick);
  drawSolidMoments(canvas, lens, show);
  addSolids(canvas, lens, clip, show.look.smoothLighting, [
    ...stackDraws(show),
    ...thrownLayers(show),
    { mesh: dangerMesh(well, dangerOf(show.rules, show.player), alarm), material: "glass" },
    ...cues?.among ?? [],
    ...show.hint ? hintDraws(show.hint, show.ring ? WHITE : accent) : [],
    ...brick ? brickDraws(show, brick) : [],
    ...brick && show.ring ? ringDraws(brick, show.ring) : [],
    ...cues?.over ?? [],
    ...flashes(show, alarm),
  ]);
  if (piece && show.look.landingOutline) drawRunsToCome(canvas, lens, show, piece);
  drawBursts(canvas, lens, clip, show);
}
