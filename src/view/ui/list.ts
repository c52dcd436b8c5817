/** A menu's rows: where each is, and how it looks. */
import { faded, mixed, WHITE } from "../../scene/colour.ts";
import { rect, sprite } from "../../scene/quads.ts";
import { type Box, boxAround, centreOf, grown } from "../../scene/scene.ts";
import { textWidth } from "../../scene/text.ts";
import { capitals } from "../../text/notation.ts";
import type { Canvas } from "../canvas.ts";
import { FINGER } from "./boxes.ts";
import { drawLabel } from "./label.ts";

export interface Row {
  readonly label: string;
  readonly value?: string;
  /** Present where left and right change the value. */
  readonly adjust?: unknown;
  /** The one that most players want, which always looks like a button. */
  readonly isButton?: boolean;
  /** The name of the group that begins with it. */
  readonly group?: string;
  /** It cannot be selected. */
  readonly isHeading?: boolean;
  /** In place of the label and the value. */
  draw?(canvas: Canvas, box: Box, lit: boolean): void;
  /** Draws in a square before the label, where the list has one column. */
  emblem?(canvas: Canvas, box: Box): void;
}

export interface ListLayout {
  readonly box: Box;
  readonly rowHeight: number;
  readonly align?: "left" | "centre";
  /** Its rows look like buttons, and it scrolls by dragging. */
  readonly forFingers?: boolean;
  /** Only for a list that is all in view. */
  readonly columns?: number;
}

export interface ListState {
  readonly rows: readonly Row[];
  readonly selected: number;
  /** The first row in view. A drag leaves it between two. */
  readonly top: number;
}

const ARROW_WIDTH = 26;

const TALLEST_ROW = 54;

/** Rows for fingers that fill `box`. */
export function fingerList(box: Box, columns = 1, align?: "centre"): ListLayout {
  const rowHeight = Math.min(TALLEST_ROW, box.height / Math.max(1, Math.floor(box.height / FINGER + 1e-6)));
  return { box, rowHeight, columns, align, forFingers: true };
}

/** As few columns as let `count` rows for fingers fit in `height`, and the height that they then take. */
export function fingerGrid(count: number, height: number): { columns: number; height: number } {
  const columns = Math.max(1, Math.ceil(count / Math.floor(height / FINGER))), rows = Math.ceil(count / columns);
  return { columns, height: Math.min(height, rows * TALLEST_ROW, (rows + 1) * FINGER - 1) };
}

export function rowsInView({ box, rowHeight, columns = 1 }: ListLayout): number {
  return Math.floor(box.height / rowHeight + 1e-6) * columns;
}

/** The list may have been scrolled while the phone was the other way up. */
export function firstInView(layout: ListLayout, { rows, top }: ListState): number {
  return Math.max(0, Math.min(Math.round(top), rows.length - rowsInView(layout)));
}

/** The box of the row that is `place` from the top of the view. */
export function rowBox({ box, rowHeight, columns = 1 }: ListLayout, place: number): Box {
  const width = box.width / columns;
  return {
    x: box.x + place % columns * width,
    y: box.y + Math.floor(place / columns) * rowHeight,
    width,
    height: rowHeight,
  };
}

/** Where to click to lower and to raise a row's value. */
export function arrowBoxes({ forFingers }: ListLayout, row: Box): [lower: Box, raise: Box] {
  const width = forFingers ? FINGER : ARROW_WIDTH, right = row.x + row.width - 4 - width;
  return [{ ...row, x: right - Math.min(forFingers ? 132 : 112, row.width * 0.36), width }, {
    ...row,
    x: right,
    width,
  }];
}

/** A rule above the row, and the name at its far end. */
function drawGroup(canvas: Canvas, box: Box, name: string, isFirst: boolean, lit: boolean): void {
  const { darkInk, quietInk } = canvas.theme, at = { x: box.x + box.width - 8, y: centreOf(box).y };
  if (!isFirst) rect(canvas, { ...box, height: 1 }, { fill: faded(quietInk, 0.35) });
  drawLabel(canvas, capitals(canvas.say, name), at, {
    size: 11,
    fill: lit ? darkInk : quietInk,
    align: "right",
    fit: box.width / 3,
  });
}

function drawRow(canvas: Canvas, layout: ListLayout, whole: Box, row: Row, lit: boolean): void {
  const { darkInk, ink, accent, quietInk } = canvas.theme, hasEmblem = row.emblem && (layout.columns ?? 1) === 1;
  const side = Math.min(30, whole.height - 6), indent = hasEmblem ? side : 0;
  const box = { ...whole, x: whole.x + indent, width: whole.width - indent };
  if (hasEmblem) row.emblem!(canvas, boxAround({ x: whole.x + 6 + side / 2, y: centreOf(whole).y }, side));
  const size = layout.forFingers ? 17 : Math.min(21, layout.rowHeight * 0.5);
  const { x, y } = centreOf(box);
  const fill = lit ? darkInk : ink;
  const valueStyle = { size, fill: lit ? darkInk : accent };
  let room = box.width - 28;
  if (row.adjust) {
    const [lower, raise] = arrowBoxes(layout, box).map(centreOf);
    sprite(canvas, "arrow", lower, 12, { fill: lit ? fill : quietInk, angle: Math.PI });
    sprite(canvas, "arrow", raise, 12, { fill: lit ? fill : quietInk });
    const fit = raise.x - lower.x - 20;
    drawLabel(canvas, row.value ?? "", { x: (lower.x + raise.x) / 2, y }, { ...valueStyle, align: "centre", fit });
    room = lower.x - box.x - 26;
  } else if (row.value) {
    drawLabel(canvas, row.value, { x: box.x + box.width - 14, y }, { ...valueStyle, align: "right", fit: room * 0.6 });
    room -= Math.min(room * 0.6, textWidth(row.value, size)) + 8;
  }
  const centred = row.isButton || (layout.align === "centre" && !row.value);
  drawLabel(canvas, row.label, { x: centred ? x : box.x + 14, y }, {
    size: row.isButton ? size + 2 : size,
    fill,
    align: centred ? "centre" : "left",
    fit: centred && !row.value ? box.width - 12 : room,
  });
}

/** A list without the focus still marks its selected row, unless `mark` is "none". */
export function drawList(
  canvas: Canvas,
  layout: ListLayout,
  list: ListState,
  mark: "focus" | "faint" | "none" = "focus",
): void {
  const { accent } = canvas.theme;
  const { rows, selected } = list, count = rowsInView(layout), top = firstInView(layout, list);
  rows.slice(top, top + count).forEach((row, place) => {
    const box = rowBox(layout, place);
    const marked = top + place === selected && mark !== "none";
    const look = mark === "focus" ? { fill: mixed(accent, WHITE, 0.25), bottom: accent } : { fill: faded(WHITE, 0.13) };
    const face = layout.forFingers ? grown(box, -2) : { ...box, y: box.y + 2, height: box.height - 4 };
    if (layout.forFingers && !row.isHeading) rect(canvas, face, { fill: faded(WHITE, 0.07), radius: 10 });
    if (row.isButton) {
      rect(canvas, face, { fill: faded(accent, 0.3), bottom: faded(accent, 0.16), radius: 10 });
      rect(canvas, face, { fill: accent, outline: 2, radius: 10 });
    }
    if (marked) rect(canvas, face, { ...look, radius: 10 });
    if (row.draw) row.draw(canvas, box, marked && mark === "focus");
    else drawRow(canvas, layout, box, row, marked && mark === "focus");
    if (row.group && !layout.forFingers) drawGroup(canvas, box, row.group, place === 0, marked && mark === "focus");
  });
  if (rows.length <= count) return;
  const { x, y, width, height } = layout.box;
  const thumb = { x: x + width + 3, y: y + height * top / rows.length, width: 4, height: height * count / rows.length };
  rect(canvas, thumb, { fill: faded(WHITE, 0.35), radius: 2 });
}
