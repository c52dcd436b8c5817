/**
 * An outline as a distance field. The strokes of a variable font overlap, so not every edge is a border. Lines are
 * drawn across the glyph both ways, and distances are measured to the points where they enter and leave the ink.
 */
import { ATLAS } from "../../../scene/atlas.ts";
import { TRACED_EM_PIXELS } from "../../../scene/glyphs.ts";

/** In texels, each way from the border. */
export const FIELD_REACH: number = ATLAS.rangePixels / ATLAS.emPixels * TRACED_EM_PIXELS / 2;

/** Every second line goes through the middles of texels. */
const LINES_A_TEXEL = 2;

/** Calls `found` with each stretch of ink on each line. Lines are level, or with `axis` 1 upright. */
function scan(edges: readonly number[], axis: 0 | 1, found: (line: number, from: number, to: number) => void): void {
  const lines: { at: number; turn: number }[][] = [];
  for (let i = 0; i < edges.length; i += 4) {
    const along = edges[i + axis], run = edges[i + 2 + axis] - along;
    const start = edges[i + 1 - axis] * LINES_A_TEXEL, end = edges[i + 3 - axis] * LINES_A_TEXEL;
    for (let line = Math.ceil(Math.min(start, end)); line < Math.max(start, end); line++) {
      (lines[line] ??= []).push({ at: along + run * (line - start) / (end - start), turn: end > start ? 1 : -1 });
    }
  }
  lines.forEach((crossings, line) => {
    let winding = 0, from = 0;
    // Entering comes first, so that strokes which only touch have no border between them.
    const inwards = crossings.reduce((first, other) => other.at < first.at ? other : first).turn;
    for (const { at, turn } of crossings.sort((a, b) => a.at - b.at || (b.turn - a.turn) * inwards)) {
      if (winding === 0) from = at;
      winding += turn;
      if (winding === 0) found(line / LINES_A_TEXEL, from, at);
    }
  });
}

/** `edges` are as `edgesOf` gives them. A texel is 128 on the border, and more inside. */
export function distanceField(edges: readonly number[], width: number, height: number): Uint8Array<ArrayBuffer> {
  const squares = new Float32Array(width * height).fill(FIELD_REACH ** 2), field = new Uint8Array(width * height);

  function addBorder(x: number, y: number): void {
    const left = Math.max(0, Math.round(x - FIELD_REACH)), right = Math.min(width, Math.round(x + FIELD_REACH));
    const bottom = Math.min(height, Math.round(y + FIELD_REACH));
    for (let row = Math.max(0, Math.round(y - FIELD_REACH)); row < bottom; row++) {
      const down = row + 0.5 - y;
      for (let column = left, i = row * width + left; column < right; column++, i++) {
        const across = column + 0.5 - x, square = across * across + down * down;
        if (square < squares[i]) squares[i] = square;
      }
    }
  }

  scan(edges, 0, (y, from, to) => {
    addBorder(from, y);
    addBorder(to, y);
    const row = (y - 0.5) * width;
    if (y % 1 === 0.5) field.fill(1, row + Math.round(from), row + Math.round(to));
  });
  scan(edges, 1, (x, from, to) => {
    addBorder(x, from);
    addBorder(x, to);
  });
  for (let i = 0; i < field.length; i++) {
    field[i] = Math.round(127.5 + (field[i] ? 127.5 : -127.5) * Math.sqrt(squares[i]) / FIELD_REACH);
  }
  return field;
}
