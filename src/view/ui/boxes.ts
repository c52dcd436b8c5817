/** Cutting a touch screen's sheet into boxes. */
import { type Box, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";

/** The least that a finger can be sure of hitting. */
export const FINGER = 44;
export const MARGIN = 8;
/** In place of a length: an equal share of what the others leave. */
export const REST = "rest";

type Length = number | typeof REST;

/** All of the sheet but its margin. */
export function roomOn({ width, height }: Sheet): Box {
  return grown({ x: 0, y: 0, width, height }, -MARGIN);
}

/** A length of 0 takes no gap either. */
function cut(box: Box, start: "x" | "y", extent: "width" | "height", lengths: readonly Length[], gap: number): Box[] {
  const taken = lengths.reduce((sum: number, length) => sum + (length === REST ? gap : length && length + gap), -gap);
  const share = (box[extent] - taken) / lengths.filter((length) => length === REST).length;
  let next = box[start];
  return lengths.map((length) => {
    const part = { ...box, [start]: next, [extent]: length === REST ? share : length };
    if (length !== 0) next += part[extent] + gap;
    return part;
  });
}

export function cutDown(box: Box, heights: readonly Length[], gap = MARGIN): Box[] {
  return cut(box, "y", "height", heights, gap);
}

export function cutAcross(box: Box, widths: readonly Length[], gap = MARGIN): Box[] {
  return cut(box, "x", "width", widths, gap);
}

export function equalShares(count: number): Length[] {
  return new Array(count).fill(REST);
}

/** One over another on an upright sheet, and side by side on a sideways one. */
export function cutToSuit(sheet: Sheet, box: Box, heights: readonly Length[], widths = heights): Box[] {
  return sheet.shape === "upright" ? cutDown(box, heights) : cutAcross(box, widths);
}
