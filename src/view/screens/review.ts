/** A game's review: the board at one placement, the verdict on it, the accuracy, and the graph. */
import { type Colour, faded, rgb, WHITE } from "../../scene/colour.ts";
import { disc, line, rect } from "../../scene/quads.ts";
import { type Box, centreOf, contains, grown, type Point } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { paragraph, text, textWidth } from "../../scene/text.ts";
import { capitals } from "../../text/notation.ts";
import { type Canvas, setBackdrop, setScenery } from "../canvas.ts";
import { progress } from "../motion.ts";
import type { SeatShow } from "../show.ts";
import { drawSky } from "../sky.ts";
import { sideOf } from "../solid/camera.ts";
import { drawHighSky } from "../solid/setting.ts";
import { boardLayout, followedParts } from "../touch/board.ts";
import { cutAcross, cutDown, equalShares, REST } from "../ui/boxes.ts";
import { drawPanel } from "../ui/panel.ts";
import { touchPage } from "./page.ts";

/** From the best grade to the worst. */
export const GRADE_COLOURS: readonly Colour[] = [0x9be86a, 0x8fd3e8, 0xffe066, 0xff9442, 0xff4d5e].map((hex) =>
  rgb(hex)
);

export interface Verdict {
  readonly title: string;
  readonly colour: Colour;
  readonly place: string;
  readonly words: string;
  /** What the two marked placements are called, where there is a better one. */
  readonly legend?: readonly [played: string, better: string];
}

export interface GraphPoint {
  /** From 0 to 100. */
  readonly standing: number;
  /** Only a mistake has a dot. */
  readonly dot?: Colour;
}

export interface ReviewShow {
  readonly board: SeatShow;
  /** The accuracy, or until there is one how far the grading has got. */
  readonly score: { readonly label: string; readonly value?: string };
  readonly counts: readonly { readonly label: string; readonly count: number }[];
  readonly pieces: number;
  /** For those graded so far. */
  readonly points: readonly GraphPoint[];
  readonly index: number;
  readonly verdict?: Verdict;
}

type ReviewLayout = Readonly<Record<"board" | "score" | "counts" | "graph" | "verdict", Box>>;

const DESK_ROOM: Box = { x: 12, y: 12, width: 776, height: 544 };

function reviewLayout(sheet: Sheet): ReviewLayout {
  if (sheet.shape === "desk") {
    const [board, side] = cutAcross(DESK_ROOM, [REST, 320], 12);
    const [score, counts, graph, verdict] = cutDown(side, [84, 64, REST, 186], 10);
    return { board, score, counts, graph, verdict };
  }
  const { title: score, body } = touchPage(sheet);
  if (sheet.shape === "upright") {
    const [board, verdict, graph, counts] = cutDown(body, [REST, 96, 84, 46], 6);
    return { board, score, counts, graph, verdict };
  }
  const [board, side] = cutAcross(body, [REST, 440]), [verdict, graph, counts] = cutDown(side, [110, REST, 50], 6);
  return { board, score, counts, graph, verdict };
}

function plotOf(graph: Box): Box {
  return { x: graph.x + 14, y: graph.y + 30, width: graph.width - 28, height: graph.height - 40 };
}

/** The piece that a click on the graph is at, or a drag that began there. */
export function pieceAtPointer(
  sheet: Sheet,
  event: { kind: string; at?: Point; from?: Point },
  pieces: number,
): number | undefined {
  const { kind, at, from = at } = event, { graph } = reviewLayout(sheet), { x, width } = plotOf(graph);
  if (!at || !from || (kind !== "click" && kind !== "drag") || !contains(graph, from)) return undefined;
  return Math.round(progress(at.x, x, x + width) * (pieces - 1));
}

function drawScore(canvas: Canvas, box: Box, { score: { label, value }, points, pieces }: ReviewShow): void {
  const { quietInk, ink, accent, track } = canvas.theme, room = grown(box, -14), { y } = centreOf(box);
  if (value !== undefined) {
    const size = Math.min(44, box.height * 0.65);
    text(canvas, label, { x: room.x, y }, { size: 18, fill: ink, fit: room.width - textWidth(value, size) - 10 });
    return text(canvas, value, { x: room.x + room.width, y }, { size, fill: ink, bottom: accent, align: "right" });
  }
  const bar = { ...room, y: y + 7, height: 6 };
  text(canvas, label, { x: room.x, y: y - 6 }, { size: 14, fill: quietInk, fit: room.width });
  rect(canvas, bar, { fill: track, radius: 3 });
  rect(canvas, { ...bar, width: bar.width * points.length / pieces }, { fill: accent, radius: 3 });
}

function drawCounts(canvas: Canvas, box: Box, { counts }: ReviewShow): void {
  cutAcross(grown(box, -4), equalShares(counts.length), 0).forEach((cell, i) => {
    const { x, y } = centreOf(cell), style = { align: "centre", fit: cell.width - 2 } as const;
    text(canvas, String(counts[i].count), { x, y: y - 8 }, { ...style, size: 20, fill: GRADE_COLOURS[i] });
    text(canvas, counts[i].label, { x, y: y + 12 }, { ...style, size: 12, fill: canvas.theme.quietInk });
  });
}

/** At most one to each step across the plot: the worst, so that a long game hides no trouble. */
function thinned(
  points: readonly GraphPoint[],
  placeOf: (index: number) => Point,
  step: number,
  has: (point: GraphPoint) => unknown,
): number[] {
  const worst = new Map<number, number>();
  points.forEach((point, i) => {
    if (!has(point)) return;
    const column = Math.round(placeOf(i).x / step), rival = worst.get(column);
    if (rival === undefined || point.standing < points[rival].standing) worst.set(column, i);
  });
  return [...worst.values()];
}

function drawGraph(canvas: Canvas, box: Box, { points, pieces, index }: ReviewShow): void {
  const { quietInk, ink } = canvas.theme, plot = plotOf(box);
  const placeOf = (i: number): Point => ({
    x: plot.x + plot.width * (pieces > 1 ? i / (pieces - 1) : 0.5),
    y: plot.y + plot.height * (1 - points[i].standing / 100),
  });
  text(canvas, capitals(canvas.say, canvas.say("review-graph")), { x: plot.x, y: box.y + 16 }, {
    size: 12,
    fill: quietInk,
  });
  for (const share of [0, 0.5, 1]) {
    rect(canvas, { ...plot, y: plot.y + share * plot.height, height: 1 }, { fill: faded(WHITE, 0.14) });
  }
  if (index < points.length) rect(canvas, { ...plot, x: placeOf(index).x - 1, width: 2 }, { fill: faded(ink, 0.7) });
  thinned(points, placeOf, 2, () => true).map(placeOf).forEach((place, i, places) => {
    line(canvas, places[Math.max(0, i - 1)], place, 2, { fill: quietInk });
  });
  for (const i of thinned(points, placeOf, 4, ({ dot }) => dot)) {
    disc(canvas, placeOf(i), 3.5, { fill: points[i].dot! });
  }
}

function drawLegend(canvas: Canvas, at: Point, labels: readonly string[], colours: readonly Colour[]): void {
  let { x } = at;
  labels.forEach((label, i) => {
    rect(canvas, { x, y: at.y - 7, width: 14, height: 14 }, { fill: colours[i], outline: 2, radius: 4 });
    text(canvas, label, { x: x + 20, y: at.y }, { size: 13, fill: canvas.theme.quietInk });
    x += textWidth(label, 13) + 38;
  });
}

function drawVerdict(
  canvas: Canvas,
  box: Box,
  { title, colour, place, words, legend }: Verdict,
  ring: Colour | undefined,
): void {
  const { ink, quietInk } = canvas.theme, { x, y, width, height } = grown(box, -14);
  const note = { size: 13, fill: quietInk };
  if (canvas.sheet.shape === "desk") {
    text(canvas, title, { x, y: y + 14 }, { size: 28, fill: colour, fit: width });
    text(canvas, place, { x, y: y + 42 }, { ...note, fit: width });
    paragraph(canvas, words, { x, y: y + 74 }, width, { size: 19, fill: ink });
  } else {
    text(canvas, title, { x, y: y + 4 }, { size: 20, fill: colour, fit: width * 0.35 });
    text(canvas, place, { x: x + width, y: y + 4 }, { ...note, align: "right", fit: width * 0.62 });
    paragraph(canvas, words, { x, y: y + 27 }, width, { size: 14, fill: ink });
  }
  if (legend && ring) drawLegend(canvas, { x, y: y + height - 2 }, legend, [ring, WHITE]);
}

export function drawReview(canvas: Canvas, show: ReviewShow): void {
  const { board: room, ...panels } = reviewLayout(canvas.sheet), { board, verdict } = show, { rules, camera } = board;
  const { well, column } = boardLayout(rules, room), parts = followedParts(canvas, board, well, column);
  const view = rules.size.depth > 1 ? [camera.now, sideOf(camera)] as const : undefined;
  setBackdrop(canvas, ["review", board.mode.id, rules.size, rules.previews, rules.actions], (still) => {
    (view ? drawHighSky : drawSky)(still);
    for (const part of parts) part.still?.(still);
    for (const panel of Object.values(panels)) drawPanel(still, panel);
  });
  if (view) setScenery(canvas, view, (still) => parts.forEach((part) => part.scenery?.(still)));
  for (const part of parts) part.live?.(canvas);
  drawScore(canvas, panels.score, show);
  drawCounts(canvas, panels.counts, show);
  drawGraph(canvas, panels.graph, show);
  if (verdict) drawVerdict(canvas, panels.verdict, verdict, board.ring);
}
