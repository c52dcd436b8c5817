/** What is in a 3D well. */
import { type Colour, faded, WHITE } from "../../scene/colour.ts";
import type { Draw, Mesh } from "../../scene/mesh.ts";
import type { Box } from "../../scene/scene.ts";
import { cellsOf, type Piece } from "../../sim/piece.ts";
import { dangerOf } from "../danger.ts";
import type { SeatShow } from "../show.ts";
import { brickMaterial, cubesMesh, pieceMesh } from "./bricks.ts";
import { dangerMesh, landingCues } from "./cues.ts";
import { drawBursts, flashes } from "./effects.ts";
import { addSolids, type Lens } from "./lens.ts";
import { stackOf } from "./stack.ts";
import type { Canvas } from "../canvas.ts";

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

export function drawSolidContents(canvas: Canvas, lens: Lens, clip: Box, show: SeatShow): void {
  if (show.hidden) return;
  const { piece, well } = show.player;
  const { accent, alarm } = canvas.theme;
  const material = brickMaterial(show);
  const cues = piece && landingCues(show, piece);
  addSolids(canvas, lens, clip, show.look.smoothLighting, [
    { mesh: dangerMesh(well, dangerOf(show.rules, show.player), alarm), material: "xray" },
    ...cues?.behind ?? [],
    { mesh: stackOf(show.rules, well).mesh, material },
    ...piece ? [{ mesh: pieceMesh(show, piece), material }] : [],
    ...show.hint ? hintDraws(show.hint, show.ring ? WHITE : accent) : [],
    ...piece && show.ring ? ringDraws(piece, show.ring) : [],
    ...cues?.over ?? [],
    ...flashes(show, alarm),
  ]);
  drawBursts(canvas, lens, clip, show);
}
