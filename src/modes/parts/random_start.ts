import { formFits, type Piece, pieceAt } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Form } from "../../sim/shape.ts";
import type { Well } from "../../sim/well.ts";

export type StartTest = (well: Well, form: Form, x: number, y: number, z: number) => boolean;

export const fitsAndCanFall: StartTest = (well, form, x, y, z) => {
  return formFits(well, form, x, y, z) && formFits(well, form, x, y - 1, z);
};

/** Shared between calls: Box has hundreds of starts a piece, and a server deals thousands of pieces a second. */
const starts: number[] = [];
const NUMBERS_A_START = 4;

/** A piece starts against the top, drawn evenly from every orientation and place inside the well that `allows`. */
export function randomStart(allows: StartTest): Rules["place"] {
  return (well, shape, paint, roll): Piece | null => {
    let count = 0;
    shape.forms.forEach((form, orientation) => {
      const y = well.height - 1 - form.max[1];
      for (let z = 0 - form.min[2]; z + form.max[2] < well.depth; z++) {
        for (let x = 0 - form.min[0]; x + form.max[0] < well.width; x++) {
          if (!allows(well, form, x, y, z)) continue;
          const at = NUMBERS_A_START * count++;
          starts[at] = orientation, starts[at + 1] = x, starts[at + 2] = y, starts[at + 3] = z;
        }
      }
    });
    if (count === 0) return null;
    const at = NUMBERS_A_START * Math.floor(roll * count),
      [orientation, x, y, z] = starts.slice(at, at + NUMBERS_A_START);
    return pieceAt(shape, paint, [x, y, z], orientation);
  };
}
