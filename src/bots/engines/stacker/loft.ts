/**
 * A spiked brick leaves gaps almost wherever it lands. In a well with height to spare, the bot raises a pillar in one
 * corner and piles such bricks on it. That pile, the loft, hangs clear of the layers being filled.
 */
import { cellsOf, landed, type Piece, pieceAt } from "../../../sim/piece.ts";
import type { Rules } from "../../../sim/rules.ts";
import type { Form, Shape } from "../../../sim/shape.ts";
import { isFree, stackHeight, type Well } from "../../../sim/well.ts";
import { variantsOf } from "../../driving/variants.ts";

export interface Loft {
  /** The first layer with nothing in it but pillar. The stack proper is beneath it. */
  readonly ground: number;
  /** The lowest layer of the pile; undefined until there is one. */
  readonly bottom: number | undefined;
  readonly pillarHeight: number;
}

const LEAST_WELL_HEIGHT = 60;
/** Each layer cleared lowers the pile by one, so this is about how many can be cleared beneath it. */
const PILLAR_HEIGHT = 24;
/** The sides of the corner squares that the pillar and the pile keep within. */
const PILLAR_SIDE = 2;
const PILE_SIDE = 6;

/** Whether the form stands on a level floor with no gap beneath it. */
function standsFlat({ cells, min }: Form): boolean {
  return cells.every(([x, y, z]) => y === min[1] || cells.some((at) => at[0] === x && at[1] === y - 1 && at[2] === z));
}

function isSpiked({ forms }: Shape): boolean {
  return !forms.some(standsFlat);
}

function holdsMoreThanPillar(well: Well, y: number): boolean {
  for (let z = 0; z < well.depth; z++) {
    for (let x = z < PILLAR_SIDE ? PILLAR_SIDE : 0; x < well.width; x++) if (!isFree(well, x, y, z)) return true;
  }
  return false;
}

/** Undefined where the rules call for no loft. */
export function findLoft(rules: Rules, well: Well): Loft | undefined {
  if (well.height < LEAST_WELL_HEIGHT || well.depth <= PILE_SIDE || well.width <= PILE_SIDE) return undefined;
  if (!Object.values(rules.shapes).some(isSpiked)) return undefined;
  const top = stackHeight(well);
  let ground = 0, pillarHeight = top;
  while (ground < top && holdsMoreThanPillar(well, ground)) ground++;
  let bottom = ground;
  while (bottom < top && !holdsMoreThanPillar(well, bottom)) bottom++;
  while (pillarHeight > 0 && isFree(well, PILLAR_SIDE - 1, pillarHeight - 1, PILLAR_SIDE - 1)) pillarHeight--;
  return { ground, bottom: bottom < top ? bottom : undefined, pillarHeight };
}

/** Where the piece lands when dropped anywhere within a corner square, lowest first. */
function dropsInCorner(well: Well, shape: Shape, paint: string, side: number): Piece[] {
  const { sameLook } = variantsOf(shape, paint);
  const drops = shape.forms.flatMap(({ min, max }, orientation) => {
    const poses: Piece[] = [];
    if (sameLook[orientation] !== orientation) return poses;
    for (let z = 0 - min[2]; z + max[2] < side; z++) {
      for (let x = 0 - min[0]; x + max[0] < side; x++) {
        poses.push(landed(well, pieceAt(shape, paint, [x, well.height - 1 - max[1], z], orientation)));
      }
    }
    return poses;
  });
  return drops.sort((a, b) => bottomOf(a) - bottomOf(b));
}

function bottomOf({ y, form }: Piece): number {
  return y + form.min[1];
}

function pillarIsUp({ ground, bottom, pillarHeight }: Loft): boolean {
  return bottom !== undefined || pillarHeight >= ground + PILLAR_HEIGHT;
}

export function goesOnPile(loft: Loft, shape: Shape): boolean {
  return pillarIsUp(loft) && isSpiked(shape);
}

/** Where the piece adds to the pillar or the pile; undefined if it belongs in the stack. */
export function placeInLoft(well: Well, loft: Loft, shape: Shape, paint: string): Piece | undefined {
  if (goesOnPile(loft, shape)) {
    return dropsInCorner(well, shape, paint, PILE_SIDE).find((drop) =>
      bottomOf(drop) >= (loft.bottom ?? loft.pillarHeight)
    );
  }
  if (pillarIsUp(loft)) return undefined;
  return dropsInCorner(well, shape, paint, PILLAR_SIDE).find((drop) => {
    const cells = cellsOf(drop), base = bottomOf(drop);
    const supported = base === 0 || cells.every(([x, y, z]) => y > base || !isFree(well, x, y - 1, z));
    return supported && cells.some(([x, , z]) => x === PILLAR_SIDE - 1 && z === PILLAR_SIDE - 1);
  });
}
