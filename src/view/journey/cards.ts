/** What the cards before and after a stage show between their title and their choices. */
import { faded, WHITE } from "../../scene/colour.ts";
import { disc, rect, sprite } from "../../scene/quads.ts";
import { type Box, centreOf, grown, type Point } from "../../scene/scene.ts";
import { paragraph, text, wrap } from "../../scene/text.ts";
import { capitals } from "../../text/notation.ts";
import type { Canvas } from "../canvas.ts";
import { easeOut, progress, scatter } from "../motion.ts";
import { FRUIT_SPRITES } from "../piece_colours.ts";
import type { CardBody } from "../screens/choices.ts";
import { cutAcross, cutDown, cutToSuit, REST } from "../ui/boxes.ts";
import { paragraphSize } from "../ui/label.ts";
import { drawStar } from "../ui/stars.ts";
import { drawTerms, type StageBrief, termsHeight } from "./brief.ts";
import { drawRival } from "./rival.ts";

const FIRST_STAR_MS = 200;
const STAR_MS = 380;
const SHOWER_MS = 1200;
export const CELEBRATION_MS = FIRST_STAR_MS + 2 * STAR_MS + SHOWER_MS;

const SPEECH_HEIGHT = 64;

function drawSentences(canvas: Canvas, box: Box, words: string, fill = canvas.theme.ink): void {
  const size = paragraphSize(words, 15, box),
    { x, y } = centreOf(box),
    top = y - (wrap(words, size, box.width).length - 1) * size * 0.675;
  paragraph(canvas, words, { x, y: top }, box.width, { size, fill, align: "centre" });
}

function drawSpeech(canvas: Canvas, box: Box, rival: string, words: string): void {
  const [face, bubble] = cutAcross(box, [SPEECH_HEIGHT, REST]), { ink, darkInk } = canvas.theme;
  drawRival(canvas, rival, centreOf(face), SPEECH_HEIGHT + 6);
  rect(canvas, { x: bubble.x - 5, y: centreOf(box).y - 6, width: 12, height: 12 }, { fill: ink, angle: Math.PI / 4 });
  rect(canvas, { ...bubble, y: centreOf(box).y - 27, height: 54 }, { fill: ink, radius: 12 });
  drawSentences(canvas, grown(bubble, -8), words, darkInk);
}

export function briefingBody(brief: StageBrief, greeting: string): CardBody {
  const speech = brief.rival ? SPEECH_HEIGHT : 0;
  return {
    height: speech + 68 + termsHeight(brief),
    draw(canvas, box): void {
      const [words, terms] = canvas.sheet.shape === "sideways"
        ? cutToSuit(canvas.sheet, box, [REST, 220])
        : cutDown(box, [REST, termsHeight(brief)]);
      const [said, lesson] = cutDown(words, [speech, REST], 0);
      if (brief.rival) drawSpeech(canvas, said, brief.rival, greeting);
      drawSentences(canvas, lesson, brief.blurb);
      drawTerms(canvas, terms, brief);
    },
  };
}

export function hintBody(hint: string): CardBody {
  return {
    height: 104,
    draw(canvas, box): void {
      const { say, theme: { accent } } = canvas, { x } = centreOf(box);
      rect(canvas, box, { fill: faded(WHITE, 0.08), radius: 12 });
      text(canvas, capitals(say, say("control-hint")), { x, y: box.y + 16 }, {
        size: 13,
        fill: accent,
        align: "centre",
      });
      drawSentences(canvas, { x: box.x + 8, y: box.y + 26, width: box.width - 16, height: box.height - 30 }, hint);
    },
  };
}

/** How many of `stars` have appeared. */
export function starsOut(stars: number, ageMs: number): number {
  return Math.min(stars, Math.floor((ageMs - FIRST_STAR_MS) / STAR_MS) + 1);
}

function drawShower(canvas: Canvas, from: Point, star: number, ageMs: number): void {
  const fruits = Object.values(FRUIT_SPRITES), done = progress(ageMs, 0, SHOWER_MS);
  for (let i = 0; done > 0 && done < 1 && i < 8 + 6 * star; i++) {
    const angle = -Math.PI * scatter(i, star), reach = (110 + 190 * scatter(star, i + 9)) * easeOut(done);
    const at = { x: from.x + reach * Math.cos(angle), y: from.y + 0.7 * reach * Math.sin(angle) + 220 * done * done };
    sprite(canvas, fruits[i % fruits.length]!, at, 26, {
      angle: angle + 5 * done,
      opacity: Math.min(1, 3 * (1 - done)),
    });
  }
}

export interface StarsWon {
  readonly stars: number;
  ageMs(): number;
  /** What the next star takes. */
  readonly advice: string;
  /** The beaten rival, and what it says. */
  readonly rival?: string;
  readonly words: string;
}

export function starsBody({ stars, ageMs, advice, rival, words }: StarsWon): CardBody {
  const heights = [92, advice ? 22 : 0, rival ? SPEECH_HEIGHT : 0];
  return {
    height: heights.reduce((sum, height) => sum + height),
    draw(canvas, box): void {
      const [shelf, note, said] = cutDown(box, [REST, ...heights.slice(1)], 0), middle = centreOf(shelf);
      drawSentences(canvas, note, advice);
      if (rival) drawSpeech(canvas, said, rival, words);
      for (const star of [0, 1, 2]) {
        const at = { x: middle.x + (star - 1) * 86, y: middle.y + (star === 1 ? -4 : 4) }, lean = (star - 1) * 0.2;
        const size = Math.min(shelf.height, star === 1 ? 90 : 74), outMs = ageMs() - FIRST_STAR_MS - star * STAR_MS;
        drawStar(canvas, at, size, false, lean);
        if (star >= stars || outMs < 0) continue;
        const landing = 1 - easeOut(progress(outMs, 0, 260));
        disc(canvas, at, size / 2.4, { fill: faded(canvas.theme.accent, 0.4), blur: 36 });
        drawShower(canvas, at, star, outMs);
        drawStar(canvas, at, size * (1 + 1.2 * landing), true, lean - landing);
      }
    },
  };
}
