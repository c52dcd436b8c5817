/** Boards as text: one string for each height, highest first, with a layer's rows joined by `/`. */
import { FRUITS } from "../modes/parts/fruit_runs.ts";
import { EMPTY, layerAt, layerSize, type Size, stackHeight, type Well } from "../sim/well.ts";
import { BadInput, quote, within } from "./bad_input.ts";

const SHAPE_LETTERS = "IOTSZLJ";
const NOT_A_FLAT_CELL = new RegExp(`[^.#=${FRUITS}${SHAPE_LETTERS}]`, "u");
const NOT_A_SOLID_CELL = /[^.#a-zA-Z]/u;

export function writeBoard(well: Well): string[] {
  const rowPattern = new RegExp(`.{${well.width}}`, "g");
  return Array.from({ length: stackHeight(well) }, (_, y) => {
    const letters = Array.from(layerAt(well, y), (code) => code === EMPTY ? "." : String.fromCharCode(code));
    return letters.join("").match(rowPattern)!.join("/");
  }).reverse();
}

function readLayer({ width, depth }: Size, text: string): number[] {
  const rows = text.split("/", depth + 1);
  if (rows.length !== depth || rows.some((row) => row.length !== width)) {
    const wanted = depth === 1 ? `${width} cells wide` : `${depth} rows of ${width} cells joined by "/"`;
    throw new BadInput(`must be ${wanted}, not ${quote(text)}`);
  }
  const letters = rows.join("");
  const wrong = letters.match(depth === 1 ? NOT_A_FLAT_CELL : NOT_A_SOLID_CELL);
  if (wrong) {
    const allowed = depth === 1 ? `fruits ${FRUITS} and shapes ${SHAPE_LETTERS}, or "="` : "and the letters A to Z";
    throw new BadInput(`unknown cell ${quote(wrong[0])}; allowed: ".", "#", ${allowed}`);
  }
  return Array.from(letters, (letter) => letter === "." ? EMPTY : letter.charCodeAt(0));
}

/** The cells from the floor up, as far as `layers` reaches. */
export function readBoard(size: Size, layers: readonly string[]): Uint8Array {
  if (layers.length > size.height) throw new BadInput(`must be at most ${size.height} high, not ${layers.length}`);
  const cells = new Uint8Array(layers.length * layerSize(size));
  layers.forEach((text, i) => {
    const layer = within(`line ${i + 1}`, () => readLayer(size, text));
    cells.set(layer, (layers.length - 1 - i) * layerSize(size));
  });
  return cells;
}
