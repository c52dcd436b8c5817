import { type Box, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { paragraph, text } from "../../scene/text.ts";
import { capitals } from "../../text/notation.ts";
import type { Canvas } from "../canvas.ts";
import { captionOf, type Show } from "../show.ts";
import { cutAcross, cutDown, cutToSuit, MARGIN, REST } from "../ui/boxes.ts";
import { paragraphSize } from "../ui/label.ts";
import { fingerList, type ListLayout } from "../ui/list.ts";
import { drawMedalTrack, type MedalTrack } from "./medals.ts";
import { drawVignette } from "./vignette.ts";

interface ModeCardLayout {
  readonly words: Box;
  readonly picture: Box;
  readonly list: ListLayout;
}

const WIDE_CARD = 660;

/** The title's size, and how far down the title, the blurb and the best score are. */
const DESK_WORDS = { size: 36, title: 36, blurb: 74, best: 134 };
const TOUCH_WORDS = { size: 28, title: 18, blurb: 46, best: 110 };

export function modeCardLayout(sheet: Sheet, card: Box): ModeCardLayout {
  if (sheet.shape === "desk") {
    // With the room for it, the picture is large and has a side of the card to itself.
    const isWide = card.width >= WIDE_CARD, inner = grown(card, -12);
    const [rest, picture] = cutAcross(inner, [REST, isWide ? card.width - 430 : 210], 14);
    return {
      words: { ...card, x: card.x + 26, width: isWide ? rest.width - 28 : Math.min(260, rest.width - 20) },
      picture: isWide ? grown(picture, -6) : { ...picture, y: card.y + 14, width: 204, height: 180 },
      list: { box: { ...isWide ? rest : inner, y: 286, height: 256 }, rowHeight: 32 },
    };
  }
  const [about, rows] = cutToSuit(sheet, grown(card, -MARGIN), [170, REST], [220, REST]), inner = grown(about, -4);
  const [words, picture] = sheet.shape === "upright" ? cutAcross(inner, [REST, 140]) : cutDown(inner, [162, REST]);
  return { words, picture, list: fingerList(rows) };
}

export function drawModeCard(
  canvas: Canvas,
  card: Box,
  show: Show,
  best: { label: string; value?: string },
  medals: MedalTrack,
): void {
  const { sheet, say, theme: { ink, accent, quietInk } } = canvas, { title, blurb } = captionOf(say, show);
  const { words: { x, y, width: fit }, picture } = modeCardLayout(sheet, card);
  const place = sheet.shape === "desk" ? DESK_WORDS : TOUCH_WORDS;
  text(canvas, title, { x, y: y + place.title }, { size: place.size, fill: ink, bottom: accent, fit });
  const size = paragraphSize(blurb, 15, { width: fit, height: place.best - place.blurb + 4 });
  paragraph(canvas, blurb, { x, y: y + place.blurb }, fit, { size, fill: quietInk });
  text(canvas, capitals(say, best.label), { x, y: y + place.best }, { size: 12, fill: quietInk });
  const style = { size: 19, fill: best.value ? accent : ink, fit };
  text(canvas, best.value ?? say("best-none"), { x, y: y + place.best + 20 }, style);
  drawMedalTrack(
    canvas,
    { x, y: y + place.best + 36, width: fit + 12, height: sheet.shape === "desk" ? 20 : 16 },
    medals,
  );
  drawVignette(canvas, picture, show);
}
