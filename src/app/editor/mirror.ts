/** A position from right to left, in which each piece becomes its mirror image. */
import type { Game } from "../../record/game.ts";
import { boundsOf, type Cell } from "../../sim/geometry.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Ordered } from "../../sim/start.ts";
import { setupOf, wellOf, withSetup } from "./edits.ts";

/** Each cell's place, counted from the corner of them all. */
function placesOf(cells: readonly Cell[]): string[] {
  const { min } = boundsOf(cells);
  return cells.map((cell) => cell.map((value, axis) => value - min[axis]).join());
}

/** Its fruits go with their cells. The mode chooses where it appears. */
function mirroredPiece({ shapes }: Rules, { shape, paint }: Ordered): Ordered {
  const wanted = placesOf(shapes[shape].forms[0].cells.map(([x, y, z]) => [-x, y, z]));
  for (const { name, forms } of Object.values(shapes)) {
    const order = forms.map(({ cells }) => placesOf(cells).map((place) => wanted.indexOf(place)))
      .find((from) => from.length === wanted.length && !from.includes(-1));
    if (order) return { shape: name, paint: paint && order.map((from) => paint[from]).join("") };
  }
  return { shape, paint };
}

export function mirrored(game: Game): Game {
  const { rules } = game, { queue, hold } = setupOf(game), { cells, width } = wellOf(game);
  const letters = new Map(
    Object.values(rules.shapes).map(({ name, letter }) => {
      const image = rules.shapes[mirroredPiece(rules, { shape: name }).shape];
      return [letter.charCodeAt(0), image.letter.charCodeAt(0)];
    }),
  );
  for (let row = 0; row < cells.length; row += width) cells.subarray(row, row + width).reverse();
  return withSetup(game, {
    board: cells.map((code) => letters.get(code) ?? code),
    queue: queue.map((ordered) => mirroredPiece(rules, ordered)),
    hold: hold && mirroredPiece(rules, hold),
  });
}
