/** Today's mode, and the last week as a row of fruit. */
import { faded } from "../../scene/colour.ts";
import { disc, sprite } from "../../scene/quads.ts";
import { type Box, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { paragraph, text } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";
import { FRUIT_SPRITES } from "../piece_colours.ts";
import { captionOf, type Show } from "../show.ts";
import { cutAcross, cutDown, FINGER, REST } from "../ui/boxes.ts";
import { fingerList, type ListLayout } from "../ui/list.ts";
import { drawPage, wideCard } from "./page.ts";
import { drawVignette } from "./vignette.ts";

export interface DailyPage {
  readonly picture: Show;
  readonly date: string;
  readonly streak: string;
  readonly advice: string;
  /** The oldest first, each with its score if it was played. */
  readonly week: readonly { readonly date: string; readonly score?: string }[];
}

const WEEK_HEIGHT = 116;
const LIST_HEIGHT = 3 * FINGER;

export function dailyLayout(sheet: Sheet): { about: Box; week: Box; list: ListLayout } {
  const room = grown(wideCard(sheet), -12), sideways = sheet.shape === "sideways";
  const [about, rest] = sideways ? cutAcross(room, [REST, REST]) : cutDown(room, [180, REST]);
  const [week, , rows] = cutDown(rest, [WEEK_HEIGHT, REST, LIST_HEIGHT], 0);
  return { about, week, list: fingerList(rows, 1, "centre") };
}

function drawWeek(canvas: Canvas, { x, y, width }: Box, { streak, week }: DailyPage): void {
  const { ink, quietInk, accent } = canvas.theme, fruits = Object.values(FRUIT_SPRITES), step = width / week.length;
  const centred = { align: "centre", fit: step - 4 } as const;
  text(canvas, streak, { x: x + width / 2, y: y + 14 }, { size: 19, fill: accent, align: "centre" });
  week.forEach(({ date, score }, i) => {
    const at = { x: x + (i + 0.5) * step, y: y + 54 };
    if (score) sprite(canvas, fruits[i % fruits.length]!, at, 40);
    else disc(canvas, at, 14, { fill: i === week.length - 1 ? accent : faded(quietInk, 0.4), outline: 2 });
    text(canvas, score ?? "", { x: at.x, y: at.y + 32 }, { ...centred, size: 14, fill: ink });
    text(canvas, date, { x: at.x, y: at.y + 51 }, { ...centred, size: 12, fill: quietInk });
  });
}

export function drawDailyPage(canvas: Canvas, page: DailyPage): void {
  const { sheet, say, theme: { ink, quietInk, accent } } = canvas, { about, week } = dailyLayout(sheet);
  const [words, picture] = cutAcross(about, [REST, about.width * 0.42]), x = words.x + 10, fit = words.width - 14;
  drawPage(canvas, say("menu-daily"), [wideCard(sheet)]);
  text(canvas, page.date, { x, y: words.y + 14 }, { size: 14, fill: quietInk });
  text(canvas, captionOf(say, page.picture).title, { x, y: words.y + 48 }, {
    size: 36,
    fill: ink,
    bottom: accent,
    fit,
  });
  paragraph(canvas, page.advice, { x, y: words.y + 90 }, fit, { size: 15, fill: quietInk });
  drawVignette(canvas, picture, page.picture);
  drawWeek(canvas, week, page);
}
