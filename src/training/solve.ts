/** Finds an order in which the pieces to come, with the hold, take a layout to its pay-off. */
import { isInTheOpen, type Placement } from "../bots/driving/route.ts";
import { variantsOf } from "../bots/driving/variants.ts";
import { addToStack } from "../sim/lock.ts";
import { canFall, cellsOf, fits, type Piece, pieceAt } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import type { FlatCell, Shape } from "../sim/shape.ts";
import { removeCells, stackHeight, type Well } from "../sim/well.ts";
import {
  cellsInWell,
  hasPaidOff,
  type OpenerLayout,
  type PieceSlot,
  slotFilledBy,
  withCleared,
  withFilled,
} from "./layout.ts";
import { wayIn } from "./way_in.ts";

/** The pieces that a player has, by their shapes. */
export interface Supply {
  /** The falling piece, and then the queue. */
  readonly coming: readonly string[];
  readonly hold?: string;
  readonly holdUsed?: boolean;
}

export interface OpenerMove extends Placement {
  readonly slot: PieceSlot;
  /** Whether hold is pressed first. */
  readonly holds: boolean;
}

export interface Building {
  readonly rules: Rules;
  /** Whether pieces may come in any order that fits. Otherwise slots are filled by drops, and before any free cell. */
  readonly anyOrder: boolean;
  /** In place of the pay-off. */
  isDone?(layout: OpenerLayout): boolean;
}

function choicesFrom({ coming, hold, holdUsed }: Supply): { shape: string; holds: boolean; left: Supply }[] {
  const [first, ...rest] = coming, other = hold ?? rest[0];
  const kept = { shape: first, holds: false, left: { coming: rest, hold } };
  const swapped = { shape: other, holds: true, left: { coming: hold ? rest : rest.slice(1), hold: first } };
  return !first ? [] : holdUsed || !other || other === first ? [kept] : [kept, swapped];
}

/** Every different way in which a shape can lie at rest within the lowest `rows`. */
export function restingPlaces(well: Well, shape: Shape, rows: number): Piece[] {
  const paint = shape.letter.repeat(shape.forms[0].cells.length), places: Piece[] = [];
  for (const orientation of new Set(variantsOf(shape, paint).sameLook)) {
    const { min, max } = shape.forms[orientation];
    for (let y = 0 - min[1]; y + max[1] < rows; y++) {
      for (let x = 0 - min[0]; x + max[0] < well.width; x++) {
        const piece = pieceAt(shape, paint, [x, y, 0], orientation);
        if (fits(well, piece) && !canFall(well, piece)) places.push(piece);
      }
    }
  }
  return places;
}

/** The piece that covers these cells, unless they lie apart. */
function pieceOn(shape: Shape, cells: readonly FlatCell[]): Piece | undefined {
  const left = Math.min(...cells.map(([x]) => x)), bottom = Math.min(...cells.map(([, y]) => y));
  const paint = shape.letter.repeat(cells.length);
  return shape.forms.map(({ min }, turned) => pieceAt(shape, paint, [left - min[0], bottom - min[1], 0], turned))
    .find((piece) => cellsOf(piece).every(([x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y)));
}

export function canDrop(well: Well, { piece, spin }: Placement): boolean {
  return spin === "none" && isInTheOpen(well, stackHeight(well), piece);
}

/** Earlier bags go first, and a spin goes last in its bag. */
function rankOf({ slot }: OpenerMove): number {
  return 2 * slot.bag + Math.sign(slot.spinRows);
}

/** Free cells could take a piece anywhere, but a slot has one pose. */
function placesIn(layout: OpenerLayout, well: Well, shape: Shape): Piece[] {
  if (layout.free.length > 0) return restingPlaces(well, shape, layout.rows.length);
  return layout.slots.filter((slot) => slot.shape === shape.name)
    .flatMap((slot) => pieceOn(shape, cellsInWell(layout, slot)) ?? []).filter((piece) => !canFall(well, piece));
}

function optionsFor(rules: Rules, layout: OpenerLayout, well: Well, supply: Supply): [OpenerMove, Supply][] {
  const options = choicesFrom(supply).flatMap(({ shape, holds, left }) =>
    placesIn(layout, well, rules.shapes[shape]).flatMap((piece): [OpenerMove, Supply][] => {
      const slot = slotFilledBy(layout, piece);
      return slot ? [[{ piece, slot, holds, spin: slot.spinRows > 0 ? "full" : "none" }, left]] : [];
    })
  );
  return options.sort(([a], [b]) => rankOf(a) - rankOf(b));
}

/** The moves, or undefined if there are none. Following the first leaves the rest as they are. */
export function solve(building: Building, layout: OpenerLayout, well: Well, supply: Supply): OpenerMove[] | undefined {
  const { rules, anyOrder, isDone = hasPaidOff } = building, deadEnds = new Set<string>();

  function movesFrom(layout: OpenerLayout, well: Well, supply: Supply): OpenerMove[] | undefined {
    if (isDone(layout)) return [];
    const key = `${layout.slots.map(({ cells }) => cells[0])} ${layout.free} ${supply.coming.length} ${supply.hold}`;
    if (deadEnds.has(key)) return undefined;
    for (const [move, left] of optionsFor(rules, layout, well, supply)) {
      const { piece, slot } = move, isFree = !layout.slots.includes(slot), drops = canDrop(well, move);
      if (!anyOrder && (isFree ? layout.slots.length > 0 : !drops && slot.spinRows === 0)) continue;
      const after = { ...well, cells: well.cells.slice() };
      addToStack(rules, after, piece);
      const { cells, layers } = rules.mark(after);
      if (slot.spinRows > 0 && layers.length !== slot.spinRows) continue;
      removeCells(after, cells);
      const rest = movesFrom(withCleared(withFilled(layout, slot), layers), after, left);
      // The way in is looked for last, as it costs the most.
      const appears = (): Piece => rules.place(well, rules.shapes[piece.shape], piece.paint, 0)!;
      if (rest && (drops || wayIn(rules, well, appears(), move))) return [move, ...rest];
    }
    deadEnds.add(key);
  }

  return movesFrom(layout, well, supply);
}
