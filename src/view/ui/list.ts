/** A menu's rows: where each is, and how it looks. */
import { faded, mixed, WHITE } from "../../scene/colour.ts";
import { rect, sprite } from "../../scene/quads.ts";
import { type Box, centreOf } from "../../scene/scene.ts";
import { text, textWidth } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";

export interface Row {
  readonly label: string;
  readonly value?: string;
  /** Present where left and right change the value. */
  readonly adjust?: unknown;
}

export interface ListLayout {
  readonly box: Box;
  readonly rowHeight: number;
  readonly align?: "left" | "centre";
}

export interface ListState {
  readonly rows: readonly Row[];
  readonly selected: number;
  /** The first row in view. */
  readonly top: number;
}

const ARROW_WIDTH = 26;

export function rowsInView({ box, rowHeight }: ListLayout): number {
  return Math.floor(box.height / rowHeight);
}

/** The box of the row that is `place` from the top of the view. */
export function rowBox({ box, rowHeight }: ListLayout, place: number): Box {
  return { ...box, y: box.y + place * rowHeight, height: rowHeight };
}

/** Where to click to lower and to raise a row's value. */
export function arrowBoxes(row: Box): [lower: Box, raise: Box] {
  const right = row.x + row.width - 4 - ARROW_WIDTH;
  return [{ ...row, x: right - Math.min(112, row.width * 0.36), width: ARROW_WIDTH }, {
    ...row,
    x: right,
    width: ARROW_WIDTH,
  }];
}

function drawRow(canvas: Canvas, layout: ListLayout, box: Box, row: Row, lit: boolean): void {
  const { darkInk, ink, accent, quietInk } = canvas.theme;
  const size = Math.min(21, layout.rowHeight * 0.5);
  const { x, y } = centreOf(box);
  const fill = lit ? darkInk : ink;
  const valueStyle = { size, fill: lit ? darkInk : accent };
  let room = box.width - 28;
  if (row.adjust) {
    const [lower, raise] = arrowBoxes(box).map(centreOf);
    sprite(canvas, "arrow", lower, 12, { fill: lit ? fill : quietInk, angle: Math.PI });
    sprite(canvas, "arrow", raise, 12, { fill: lit ? fill : quietInk });
    const fit = raise.x - lower.x - 20;
    text(canvas, row.value ?? "", { x: (lower.x + raise.x) / 2, y }, { ...valueStyle, align: "centre", fit });
    room = lower.x - box.x - 26;
  } else if (row.value) {
    text(canvas, row.value, { x: box.x + box.width - 14, y }, { ...valueStyle, align: "right", fit: room * 0.6 });
    room -= Math.min(room * 0.6, textWidth(row.value, size)) + 8;
  }
  const centred = layout.align === "centre" && !row.value;
  text(canvas, row.label, { x: centred ? x : box.x + 14, y }, {
    size,
    fill,
    align: centred ? "centre" : "left",
    fit: room,
  });
}

/** A list without the focus still marks its selected row, unless `mark` is "none". */
export function drawList(
  canvas: Canvas,
  layout: ListLayout,
  { rows, selected, top }: ListState,
  mark: "focus" | "faint" | "none" = "focus",
): void {
  const { accent } = canvas.theme;
  const count = rowsInView(layout);
  rows.slice(top, top + count).forEach((row, place) => {
    const box = rowBox(layout, place);
    const marked = top + place === selected && mark !== "none";
    const look = mark === "focus" ? { fill: mixed(accent, WHITE, 0.25), bottom: accent } : { fill: faded(WHITE, 0.13) };
    if (marked) rect(canvas, { ...box, y: box.y + 2, height: box.height - 4 }, { ...look, radius: 10 });
    drawRow(canvas, layout, box, row, marked && mark === "focus");
  });
  if (rows.length <= count) return;
  const { x, y, width, height } = layout.box;
  const thumb = { x: x + width + 3, y: y + height * top / rows.length, width: 4, height: height * count / rows.length };
  rect(canvas, thumb, { fill: faded(WHITE, 0.35), radius: 2 });
}
