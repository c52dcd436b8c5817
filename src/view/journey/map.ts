/** The Journey's map: a sign for each garden, the stages along one garden's path, and the chosen stage's card. */
import { BLACK, faded, mixed, rgb, WHITE } from "../../scene/colour.ts";
import { disc, rect, sprite } from "../../scene/quads.ts";
import { type Box, boxAround, centreOf, grown, type Point } from "../../scene/scene.ts";
import { paragraph, text } from "../../scene/text.ts";
import { type Canvas, setBackdrop } from "../canvas.ts";
import { drawBoardPicture } from "../screens/board_picture.ts";
import type { Show } from "../show.ts";
import type { GardenId } from "../theme.ts";
import { cutAcross, cutDown, REST } from "../ui/boxes.ts";
import { drawLabel } from "../ui/label.ts";
import { drawPanel } from "../ui/panel.ts";
import { drawStar, drawStars } from "../ui/stars.ts";
import { drawTerms, type StageBrief } from "./brief.ts";
import { mapLayout, STOP_SIZE } from "./map_layout.ts";
import { drawRival } from "./rival.ts";
import { drawScenery } from "./scenery.ts";

interface GardenSign {
  readonly id: string;
  /** For each of its stages. */
  readonly stars: readonly number[];
}

interface PathStop {
  readonly number: number;
  readonly stars: number;
  readonly isOpen: boolean;
  readonly rival?: string;
}

export interface MapShow {
  readonly gardens: readonly GardenSign[];
  readonly garden: number;
  readonly stops: readonly PathStop[];
  readonly chosen: number;
  readonly brief: StageBrief;
  readonly picture: Show;
}

const SHUT = { fill: rgb(0x8d8ba3), bottom: rgb(0x55536b) };

function drawGardenSign(canvas: Canvas, box: Box, { id, stars }: GardenSign, isChosen: boolean): void {
  const { say, theme: { ink, accent, darkInk } } = canvas,
    { sky, lawn } = canvas.theme.gardens[id as GardenId],
    { x } = centreOf(box);
  const earned = stars.reduce((sum, count) => sum + count, 0), roomy = box.width > 120, y = box.y + box.height - 13;
  rect(canvas, box, { fill: mixed(sky.high, BLACK, 0.2), bottom: mixed(lawn, BLACK, 0.25), radius: 12 });
  rect(canvas, box, { fill: isChosen ? accent : faded(WHITE, 0.3), radius: 12, outline: isChosen ? 3 : 1 });
  const style = { size: roomy ? 16 : 13, fill: isChosen ? accent : ink, edge: darkInk, align: "centre" } as const;
  text(canvas, say(`garden-${id}${roomy ? "" : ".short"}`), { x, y: box.y + 16 }, { ...style, fit: box.width - 6 });
  drawStar(canvas, { x: x - 23, y }, 15);
  text(canvas, `${earned}/${3 * stars.length}`, { x: x - 13, y }, { size: 13, fill: ink, edge: darkInk });
}

function drawPadlock(canvas: Canvas, { x, y }: Point): void {
  const { darkInk: fill } = canvas.theme;
  rect(canvas, boxAround({ x, y: y - 3 }, 12, 16), { fill, radius: 6, outline: 2.5 });
  rect(canvas, boxAround({ x, y: y + 4 }, 17, 13), { fill, radius: 3 });
}

function drawStop(canvas: Canvas, at: Point, { number, stars, isOpen, rival }: PathStop, isChosen: boolean): void {
  const { ink, accent, darkInk, wood } = canvas.theme, radius = STOP_SIZE / 2 - (isChosen ? 0 : isOpen ? 3 : 6);
  const look = !isOpen ? SHUT : stars > 0 ? { fill: wood.light, bottom: wood.dark } : { fill: ink, bottom: accent };
  if (isChosen) disc(canvas, at, radius + 9, { fill: faded(WHITE, 0.75), blur: 12 });
  disc(canvas, { ...at, y: at.y + 3 }, radius + 2, { fill: faded(BLACK, 0.45), blur: 4 });
  disc(canvas, at, radius + 2, { fill: darkInk });
  disc(canvas, at, radius, look);
  if (rival) drawRival(canvas, rival, { ...at, y: at.y - 3 }, STOP_SIZE + 6);
  else if (!isOpen) drawPadlock(canvas, at);
  else text(canvas, String(number), at, { size: 20, fill: stars > 0 ? ink : darkInk, align: "centre" });
  if (isChosen) {
    for (const [size, fill] of [[26, darkInk], [20, ink]] as const) {
      sprite(canvas, "arrow", { ...at, y: at.y - radius - 16 }, size, { fill, angle: Math.PI / 2 });
    }
  }
  if (stars === 0) return;
  rect(canvas, boxAround({ ...at, y: at.y + radius + 2 }, 52, 18), { fill: darkInk, radius: 9 });
  drawStars(canvas, { ...at, y: at.y + radius + 2 }, 15, stars);
}

function cardParts({ sheet }: Canvas, card: Box): Record<"picture" | "words" | "terms", Box> {
  const room = grown(card, -10);
  if (sheet.shape === "desk") {
    const [picture, words, terms] = cutAcross(room, [170, REST, 230], 16);
    return { picture, words, terms };
  }
  if (sheet.shape === "sideways") {
    const [words, picture, terms] = cutDown(room, [32, REST, 114], 4);
    return { picture, words, terms };
  }
  const [words, rest] = cutDown(room, [32, REST], 4), [picture, terms] = cutAcross(rest, [130, REST]);
  return { picture, words, terms };
}

function drawCard(canvas: Canvas, card: Box, { stops, chosen, brief, picture }: MapShow): void {
  const { say, theme: { ink, accent, quietInk } } = canvas, { number, isOpen } = stops[chosen];
  const parts = cardParts(canvas, card), { x, y, width, height } = parts.words;
  if (brief.rival) drawRival(canvas, brief.rival, centreOf(parts.picture), parts.picture.height);
  else drawBoardPicture(canvas, parts.picture, picture);
  const title = say("stage-numbered", { number: String(number), name: brief.title });
  drawLabel(canvas, title, { x, y: y + 18 }, { size: 26, fill: ink, bottom: accent, fit: width });
  if (height > 100) paragraph(canvas, brief.blurb, { x, y: y + 52 }, width, { size: 15, fill: ink });
  if (isOpen) return drawTerms(canvas, parts.terms, brief);
  const middle = centreOf(parts.terms), style = { size: 15, fill: quietInk, align: "centre" } as const;
  paragraph(canvas, say("stage-shut"), { ...middle, y: middle.y - 10 }, parts.terms.width, style);
}

export function drawJourneyMap(canvas: Canvas, show: MapShow): void {
  const { gardens, garden, stops, chosen } = show, layout = mapLayout(canvas.sheet, gardens.length, stops.length);
  setBackdrop(canvas, "journey", (still) => {
    drawScenery(still, layout, gardens[garden].id);
    drawPanel(still, layout.card);
  });
  gardens.forEach((sign, i) => drawGardenSign(canvas, layout.signs[i], sign, i === garden));
  stops.forEach((stop, i) => i !== chosen && drawStop(canvas, layout.stops[i], stop, false));
  drawStop(canvas, layout.stops[chosen], stops[chosen], true);
  drawCard(canvas, layout.card, show);
}
