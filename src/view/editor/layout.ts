/** Where the editor's parts lie. */
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import type { Size } from "../../sim/well.ts";
import type { Grid } from "../flat/grid.ts";
import { pageBody } from "../screens/page.ts";
import { cutAcross, cutDown, equalShares, FINGER, MARGIN, REST } from "../ui/boxes.ts";

const GAP = 4;
/** A board shows fewer rows rather than smaller cells than these. */
const SMALLEST_CELL = { desk: 18, upright: 19, sideways: 24 };
const NOTE_HEIGHT = 40;

/** `count` boxes that fill `box` row by row. With `stretch`, the last takes what is left of its row. */
function tiled(box: Box, count: number, columns: number, stretch = false): Box[] {
  const rows = cutDown(box, equalShares(Math.ceil(count / columns)), GAP);
  const boxes = rows.flatMap((row) => cutAcross(row, equalShares(columns), GAP)).slice(0, count), last = boxes.at(-1)!;
  return stretch ? boxes.with(-1, { ...last, width: box.x + box.width - last.x }) : boxes;
}

export interface EditorCounts {
  readonly size: Size;
  /** Of a flat well, those that can be painted. */
  readonly rows: number;
  readonly brushes: number;
  readonly buttons: number;
  readonly hasPages: boolean;
}

export interface EditorLayout {
  readonly panels: readonly Box[];
  /** Some or all of a flat well's rows, or one layer from above. */
  readonly grid: Grid;
  readonly rows: number;
  /** Of a 3D well. */
  readonly picture?: Box;
  readonly brushes: readonly Box[];
  readonly pieces: Box;
  /** Where not all of the well's height is in view. */
  readonly heights?: Box;
  readonly pages?: Box;
  readonly note: Box;
  readonly buttons: readonly Box[];
}

function gridIn(box: Box, columns: number, rows: number): Grid {
  const cell = Math.floor(Math.min(box.width / columns, box.height / rows)), { x, y } = centreOf(box);
  const width = cell * columns, height = cell * rows;
  return { cell, box: { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height } };
}

function wellLayout(
  sheet: Sheet,
  box: Box,
  { size, rows: all }: EditorCounts,
): Pick<EditorLayout, "grid" | "rows" | "picture"> {
  if (size.depth === 1) {
    const rows = Math.min(all, Math.floor(box.height / SMALLEST_CELL[sheet.shape]));
    return { grid: gridIn(box, size.width, rows), rows };
  }
  const [picture, plan] = sheet.shape === "sideways"
    ? cutAcross(box, [REST, box.width * 0.62])
    : cutDown(box, [REST, Math.min(box.width, box.height * 0.55)]);
  return { grid: gridIn(plan, size.width, size.depth), rows: size.depth, picture: grown(picture, -MARGIN) };
}

/** The tools are a narrow column, so the steppers and the note go under the well. */
function uprightLayout(sheet: Sheet, counts: EditorCounts, stepsHeights: boolean): EditorLayout {
  const [left, side] = cutAcross(grown(pageBody(sheet), -GAP), [REST, 3 * FINGER + 2 * GAP]);
  const [well, heights, pages, note] = cutDown(left, [
    REST,
    stepsHeights ? FINGER : 0,
    counts.hasPages ? FINGER : 0,
    counts.hasPages ? NOTE_HEIGHT : 0,
  ], GAP);
  const brushRows = Math.ceil(counts.brushes / 3),
    [brushes, pieces, buttons] = cutDown(side, [brushRows * 48, 72, REST]);
  return {
    panels: [pageBody(sheet)],
    ...wellLayout(sheet, well, counts),
    brushes: tiled(brushes, counts.brushes, 3),
    pieces,
    heights: stepsHeights ? heights : undefined,
    pages: counts.hasPages ? pages : undefined,
    note,
    buttons: tiled({ ...buttons, height: Math.min(buttons.height, 300) }, counts.buttons, 2, true),
  };
}

function wideLayout(sheet: Sheet, counts: EditorCounts, stepsHeights: boolean): EditorLayout {
  const atDesk = sheet.shape === "desk", panels = cutAcross(pageBody(sheet), [REST, atDesk ? 410 : 444]);
  const stepperCount = Number(stepsHeights) + Number(counts.hasPages);
  const [brushes, pieces, stepperRow, note, buttons] = cutDown(grown(panels[1], atDesk ? -12 : -MARGIN), [
    atDesk ? 40 : FINGER,
    atDesk ? 80 : 56,
    stepperCount > 0 ? FINGER : 0,
    REST,
    atDesk ? 140 : 2 * FINGER + GAP,
  ], atDesk ? 12 : GAP);
  const steppers = stepperCount > 0 ? tiled(stepperRow, stepperCount, stepperCount) : [];
  return {
    panels,
    ...wellLayout(sheet, grown(panels[0], -MARGIN), counts),
    brushes: tiled(brushes, counts.brushes, Math.max(9, counts.brushes)),
    pieces,
    heights: stepsHeights ? steppers[0] : undefined,
    pages: counts.hasPages ? steppers.at(-1) : undefined,
    note,
    buttons: tiled(buttons, counts.buttons, atDesk ? 4 : 5, true),
  };
}

export function editorLayout(sheet: Sheet, counts: EditorCounts): EditorLayout {
  const layOut = sheet.shape === "upright" ? uprightLayout : wideLayout, whole = layOut(sheet, counts, false);
  return counts.size.depth > 1 || whole.rows < counts.rows ? layOut(sheet, counts, true) : whole;
}

/** A stepper's two arrows, and its words between them. */
export function stepperParts(box: Box): Box[] {
  return cutAcross(box, [FINGER, REST, FINGER], 0);
}

export interface PiecesLayout {
  readonly panel: Box;
  readonly slots: readonly Box[];
  /** Between the slots and the shapes: the chosen piece's fruits, and the way to further slots. */
  readonly fruits: readonly Box[];
  readonly further: Box;
  readonly shapes: readonly Box[];
  /** Whatever room is left. */
  readonly note: Box;
}

export function piecesLayout(sheet: Sheet, shapes: number, fruits: number): PiecesLayout {
  const panel = pageBody(sheet), isUpright = sheet.shape === "upright", columns = isUpright ? 5 : 8;
  const slotRows = { desk: 2, upright: 3, sideways: 1 }[sheet.shape], tall = sheet.shape === "desk" ? 84 : 64;
  const [slots, middle, choices] = cutDown(grown(panel, -MARGIN), [
    slotRows * (tall + 12),
    isUpright ? 2 * FINGER + GAP : FINGER,
    REST,
  ]);
  const [further, fruitRow] = isUpright ? cutDown(middle, [REST, REST], GAP) : cutAcross(middle, [REST, 250]).reverse();
  const height = Math.min(choices.height - (isUpright ? NOTE_HEIGHT + MARGIN : 0), Math.ceil(shapes / columns) * tall);
  return {
    panel,
    slots: tiled(slots, slotRows * columns, columns),
    fruits: fruits > 0 ? tiled(fruitRow, fruits, 8) : [],
    further,
    shapes: tiled({ ...choices, height }, shapes, columns),
    note: cutDown(choices, [height, REST])[1],
  };
}
