/** What answers a lock, a refused turn and a clear in a 3D well. */
import { type Colour, faded, mixed, WHITE } from "../../scene/colour.ts";
import { boxFaces } from "../../scene/cube.ts";
import { type Draw, type Finish, meshFrom, type PlacedFace } from "../../scene/mesh.ts";
import { type Box, boxAround, centreOf, type Point } from "../../scene/scene.ts";
import type { Cell } from "../../sim/geometry.ts";
import { cellsOf, landed } from "../../sim/piece.ts";
import type { Marks } from "../../sim/rules.ts";
import { cellOf, isFree } from "../../sim/well.ts";
import { drawCallouts } from "../callouts.ts";
import { drawBurst, weightOf } from "../juice.ts";
import { drawMoments } from "../moments.ts";
import { easeOut, progress, scatter } from "../motion.ts";
import { colourOf } from "../piece_colours.ts";
import { drawRunLine } from "../run_line.ts";
import { effectsOf, type SeatShow } from "../show.ts";
import { brickMaterial, cubeFinish, cubesMesh, kernelsMesh, layerColour } from "./bricks.ts";
import { framedBy } from "./camera.ts";
import { brickInView } from "./cues.ts";
import { type Lens, middleOn } from "./lens.ts";
import type { Canvas } from "../canvas.ts";

const THROW_MS = 650;
/** How many cells wide a cube can look, seen corner on. */
const CUBE_SPAN = 1.75;

/** Flashes show through the stack, since what they point at is often inside it. */
export function flashes(show: SeatShow, alarm: Colour): Draw[] {
  const { player: { well, clearing }, rules, nowMs } = show;
  const flash = (cells: readonly Cell[], colour: Colour, strength: number): Draw => {
    return { mesh: cubesMesh(cells, () => ({ colour: faded(colour, strength), detail: strength })), material: "xray" };
  };
  const draws = [
    ...effectsOf(show, "lock").map(({ piece, done }) => flash(cellsOf(piece), WHITE, 0.5 * (1 - done))),
    ...effectsOf(show, "refused").map(({ tried, done }) => {
      return flash(cellsOf(tried).filter((cell) => !isFree(well, ...cell)), alarm, 0.85 * (1 - done));
    }),
  ];
  if (!clearing) return draws;
  const strength = 0.25 + 0.5 * progress(nowMs - clearing.sinceMs, 0, rules.clearMs);
  return [...draws, flash(clearing.marks.cells.map((index) => cellOf(well, index)), WHITE, strength)];
}

/** A cleared layer's cubes are thrown out through the walls, shrinking, with a pane of light spreading where they were. */
export function thrownLayers(show: SeatShow): Draw[] {
  const { rules, look } = show, { width, depth } = rules.size;
  return effectsOf(show, "clear").flatMap(({ marks, before, ageMs }): Draw[] => {
    const t = progress(ageMs, 0, THROW_MS), spread = 1 + 0.9 * easeOut(t), faces: PlacedFace[] = [];
    if (t === 1 || look.reducedMotion) return [];
    const indices = marks.cells.filter((index) => marks.layers.includes(cellOf(rules.size, index)[1]));
    const cells = indices.map((index): Cell => {
      const [x, y, z] = cellOf(rules.size, index),
        out = (at: number, end: number): number => (at - (end - 1) / 2) * spread + (end - 1) / 2;
      return [out(x, width), y + t * (2.5 * scatter(index, 1) - 4 * t), out(z, depth)];
    });
    const finishOf = (i: number): Finish =>
      cubeFinish(rules, String.fromCharCode(before[indices[i]]), cellOf(rules.size, indices[i])[1]);
    for (const y of marks.layers) {
      const pane = boxFaces([width * spread, 0, depth * spread])[2], corner = (1 - spread) / 2;
      const colour = faded(mixed(layerColour(y), WHITE, 0.5), 0.55 * (1 - t) ** 2);
      faces.push([pane, [width * corner, y + 0.5, depth * corner], { colour, detail: 0 }]);
    }
    return [
      { mesh: kernelsMesh(cells, finishOf, 1 - t), material: brickMaterial(show) },
      { mesh: meshFrom(faces), material: "glass" },
    ];
  });
}

/** About as much of the picture as the well takes. */
function roomOf(lens: Lens, { rules: { size }, camera }: SeatShow): Box {
  const { low, high } = framedBy(camera.now, size), width = lens.cell * size.width * 1.2;
  const [foot, top] = [low, high].map((y) => lens.project([size.width / 2, y, size.depth / 2]));
  const height = Math.max(width, foot.y - top.y);
  return boxAround({ x: foot.x, y: (foot.y + top.y) / 2 }, width, height);
}

/** Before the well's contents, so that they hide nothing. */
export function drawSolidMoments(canvas: Canvas, lens: Lens, show: SeatShow): void {
  if (show.recent.length > 0) drawMoments(canvas, roomOf(lens, show), show);
}

export function drawBursts(canvas: Canvas, lens: Lens, view: Box, show: SeatShow): void {
  const { player: { well, piece, clearing }, nowMs } = show;
  if (!clearing && show.recent.length === 0) return;
  const placeOf = (index: number): Point => middleOn(lens, cellOf(well, index));
  const cells = piece ? [...cellsOf(brickInView(show, piece)), ...cellsOf(landed(well, piece))] : [];
  const keepClear = cells.map((cell) => boxAround(middleOn(lens, cell), lens.cell * CUBE_SPAN));
  const drawRuns = ({ runs }: Marks, length: number, opacity: number): void => {
    for (const run of runs) {
      drawRunLine(canvas, placeOf(run[0]), placeOf(run.at(-1)!), lens.cell * 0.7, length, opacity);
    }
  };
  if (clearing) drawRuns(clearing.marks, progress(nowMs - clearing.sinceMs, -20, 120), 1);
  for (const clear of effectsOf(show, "clear")) {
    const { marks, before, ageMs } = clear, weight = weightOf(clear);
    drawRuns(marks, 1, 1 - progress(ageMs, 0, 220));
    for (const seed of show.look.reducedMotion ? [] : new Set(marks.runs.flat())) {
      const colour = colourOf(String.fromCharCode(before[seed]));
      drawBurst(canvas, {
        from: placeOf(seed),
        size: lens.cell,
        colour,
        ageMs,
        weight,
        seed,
        isFruit: true,
        keepClear,
      });
    }
  }
  // At the side of the well where the brick is not, as its column and its outline take much of the middle.
  const { x, y } = centreOf(view), isBrickLeft = keepClear.length > 0 && centreOf(keepClear[0]).x < x;
  const aside = x + (isBrickLeft ? 1 : -1) * Math.max(0, Math.min(130, view.width / 2 - 70));
  drawCallouts(canvas, show, { placeOf: () => ({ x: aside, y }), banner: { x: aside, y: y - 120 }, keepClear });
}
