/** The coach's bubble: a sentence, and under it the key to press next. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { cover } from "../../scene/runs.ts";
import { type Box, boxAround, centreOf, grown, type Point } from "../../scene/scene.ts";
import { paragraph, paragraphHeight, text, textWidth } from "../../scene/text.ts";
import type { PieceAction } from "../../sim/actions.ts";
import { cellsOf, landed } from "../../sim/piece.ts";
import { stackHeight } from "../../sim/well.ts";
import { type Canvas, moved } from "../canvas.ts";
import { cellBox } from "../flat/grid.ts";
import { soloGrid } from "../flat/solo.ts";
import { type KeyHelp, seatShow, type Show } from "../show.ts";
import { type PlayLayout, playLayout } from "../touch/layout.ts";
import { drawKeys, keysWidth } from "../ui/keycaps.ts";

export interface Prompt {
  readonly words: string;
  readonly help?: KeyHelp;
  /** On a touch screen its button is ringed, in place of a key being named. */
  readonly control?: PieceAction;
}

const SIZE = 16;
const KEY_HEIGHT = 40;
const KEY_SCALE = 1.55;

function drawLargeHelp(canvas: Canvas, centre: Point, { keys, does }: KeyHelp): void {
  const large = moved(canvas, centre, KEY_SCALE), capsWidth = keysWidth(keys) + 7;
  const x = -(capsWidth + textWidth(does, 14)) / 2;
  drawKeys(large, keys, { x, y: 0 });
  text(large, does, { x: x + capsWidth, y: 0 }, { size: 14, fill: canvas.theme.accent });
}

/** Where the eye is, between the piece and the stack; or else the nearest place that hides neither, nor an outline. */
function clearOfPlay(canvas: Canvas, show: Show, width: number, height: number): Box {
  const { player: { piece, well }, hint, rules } = seatShow(show, 0), grid = soloGrid(canvas, rules);
  const pieces = [piece, piece && landed(well, piece), hint].filter((one) => !!one);
  const rows = [...pieces.flatMap(cellsOf).map(([, y]) => y), ...Array(stackHeight(well)).keys()];
  const taken = rows.map((row) => centreOf(cellBox(grid, 0, row)).y);
  const isClear = (y: number): boolean => taken.every((rowY) => Math.abs(rowY - y) > (height + grid.cell) / 2);
  const y = [362, 320, 280, 240, 200, 160].find(isClear) ?? height / 2 + 4;
  return boxAround({ x: canvas.sheet.width / 2, y }, width, height);
}

/** Over the well's sign if the piece `falls`, as it would pass behind. A touch screen has a place for the lesson. */
export function drawCoach(canvas: Canvas, show: Show, { words, help, control }: Prompt, falls: boolean): void {
  const { sheet, theme: { notice, accent, ink } } = canvas, solid = show.rules.size.depth > 1;
  const { lesson, buttons = [] } = sheet.shape === "desk" ? {} as Partial<PlayLayout> : playLayout(sheet, show);
  const button = buttons.find((button) => button.control === control);
  if (button) rect(canvas, grown(button.box, 2), { fill: accent, radius: 14, outline: 4 });
  const width = lesson?.width ?? (solid ? 330 : 226);
  const wordsHeight = words ? paragraphHeight(words, SIZE, width - 20) : 0;
  const height = wordsHeight + (help ? KEY_HEIGHT : 0) + 16;
  const fixed = solid ? { x: sheet.width / 2 + 22, y: 536 } : { x: sheet.width / 2, y: height / 2 + 4 };
  const box = lesson
    ? { ...lesson, height: Math.max(height, lesson.height) }
    : solid || falls
    ? boxAround(fixed, width, height)
    : clearOfPlay(canvas, show, width, height);
  const x = box.x + width / 2;
  cover(canvas, box);
  rect(canvas, box, { fill: notice, radius: 14 });
  rect(canvas, box, { fill: faded(accent, 0.8), radius: 14, outline: 2 });
  paragraph(canvas, words, { x, y: box.y + 20 }, width - 20, { size: SIZE, fill: ink, align: "centre" });
  if (help) drawLargeHelp(canvas, { x, y: box.y + 8 + wordsHeight + KEY_HEIGHT / 2 }, help);
}
