import { formFits, type Piece, pieceAt } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Form } from "../../sim/shape.ts";
import type { Well } from "../../sim/well.ts";

export type StartTest = (well: Well, form: Form, x: number, y: number, z: number) => boolean;

export const fitsAndCanFall: StartTest = (well, form, x, y, z) => {
  return formFits(well, form, x, y, z) && formFits(well, form, x, y - 1, z);
};

/** A piece starts against the top, drawn evenly from every orientation and place inside the well that `allows`. */
export function randomStart(allows: StartTest): Rules["place"] {
  return (well, shape, paint, roll): Piece | null => {
    const starts: [orientation: number, x: number, y: number, z: number][] = [];
    shape.forms.forEach((form, orientation) => {
      const y = well.height - 1 - form.max[1];
      for (let z = 0 - form.min[2]; z + form.max[2] < well.depth; z++) {
        for (let x = 0 - form.min[0]; x + form.max[0] < well.width; x++) {
          if (allows(well, form, x, y, z)) starts.push([orientation, x, y, z]);
        }
      }
    });
    if (starts.length === 0) return null;
    const [orientation, ...at] = starts[Math.floor(roll * starts.length)];
    return pieceAt(shape, paint, at, orientation);
  };
}
