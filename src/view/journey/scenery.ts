/** A garden on the map: its lawn, its path, and what stands beside it. */
import { BLACK, faded, mixed, rgb, WHITE } from "../../scene/colour.ts";
import { disc, line, rect } from "../../scene/quads.ts";
import { boxAround, type Point } from "../../scene/scene.ts";
import { DESK } from "../../scene/sheet.ts";
import { type Canvas, moved } from "../canvas.ts";
import { scatter } from "../motion.ts";
import { drawSky } from "../sky.ts";
import { LANDMARKS } from "./landmarks.ts";
import type { MapLayout } from "./map_layout.ts";

const SAND = rgb(0xf0d9a0);
const PATH_WIDTH = 20;

function drawGround(canvas: Canvas, top: number): void {
  const { area, theme: { lawn } } = canvas, far = mixed(lawn, WHITE, 0.1), near = mixed(lawn, BLACK, 0.55);
  // The tops of large discs make the hills.
  for (let hill = Math.floor(area.x / 260); hill * 260 < area.x + area.width + 260; hill++) {
    disc(canvas, { x: hill * 260, y: top + 688 - 14 * scatter(hill, 1) }, 700, { fill: far });
  }
  rect(canvas, { ...area, y: top + 6, height: area.y + area.height - top }, { fill: far, bottom: near });
  for (let i = 0; i < area.width * area.height / 1500; i++) {
    const at = { x: area.x + area.width * scatter(i, 5), y: top + 12 + area.height * scatter(i, 6) };
    if (i % 4 === 0) disc(canvas, at, 1.8, { fill: faded(i % 8 ? WHITE : canvas.theme.sky.fruit, 0.75) });
    else {for (const dx of [-3, 0, 3]) {
        line(canvas, at, { x: at.x + dx, y: at.y - 5 }, 1.2, { fill: faded(BLACK, 0.12) });
      }}
  }
}

function pathPoints({ along, stops }: MapLayout, beyond: number): Point[] {
  return Array.from({ length: (stops.length - 1 + 2 * beyond) * 12 + 1 }, (_, i) => along(i / 12 - beyond));
}

function drawPath(canvas: Canvas, points: readonly Point[]): void {
  const sand = mixed(SAND, canvas.theme.lawn, 0.3);
  for (const [width, fill] of [[PATH_WIDTH + 5, mixed(canvas.theme.lawn, BLACK, 0.35)], [PATH_WIDTH, sand]] as const) {
    points.slice(1).forEach((point, i) => line(canvas, points[i], point, width, { fill }));
  }
  points.forEach((point, i) => i % 2 === 0 && disc(canvas, point, 1.6, { fill: mixed(sand, BLACK, 0.25) }));
}

/** Scattered places for landmarks, clear of the path and of each other, the furthest first. */
function spotsBeside({ area }: Canvas, { lawn, stops }: MapLayout, path: readonly Point[]): Point[] {
  const spots: Point[] = [];
  for (let i = 0; i < area.width; i++) {
    const spot = { x: area.x + area.width * scatter(i, 7), y: lawn.y + 6 + (lawn.height - 4) * scatter(i, 8) };
    const clearOf = (points: readonly Point[], by: number, rise: number): boolean =>
      points.every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y + rise) > by);
    if (clearOf(path, 39, 22) && clearOf(stops, 56, 18) && clearOf(spots, 58, 0)) spots.push(spot);
  }
  return spots.sort((a, b) => a.y - b.y);
}

export function drawScenery(canvas: Canvas, layout: MapLayout, garden: string): void {
  const { sheet, area } = canvas, { lawn } = layout;
  const beyond = sheet.shape === "upright" ? 1 : Math.ceil((lawn.x - area.x + 60) / 50),
    path = pathPoints(layout, beyond);
  drawSky(canvas, (lawn.y - 32) * DESK.height / sheet.height);
  drawGround(canvas, lawn.y);
  drawPath(canvas, path);
  spotsBeside(canvas, layout, path).forEach((spot, i) => {
    const here = moved(canvas, spot, 0.8 + 0.3 * (spot.y - lawn.y) / lawn.height), kinds = LANDMARKS[garden];
    rect(here, boxAround({ x: 0, y: 0 }, 50, 10), { fill: faded(BLACK, 0.3), radius: 5, blur: 6 });
    kinds[i % kinds.length](here);
  });
}
