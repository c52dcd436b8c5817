/** Where each board goes on a touch screen: one is followed, and the rest are small. */
import type { Box } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import type { Show } from "../show.ts";
import { cutAcross, cutDown, REST } from "../ui/boxes.ts";
import { boardLayout } from "./board.ts";
import { rivalBoxes } from "./rivals.ts";

export interface Seating {
  /** A seat, or -1 if all are small. */
  readonly followed: number;
  readonly boards: readonly Box[];
  /** For the followed seat's panels. */
  readonly column: Box;
}

function roomsOf({ shape }: Sheet, { rules, seats }: Show, picture: Box): { well: Box; column: Box; rivals: Box } {
  if (shape === "upright" && seats.length === 2) {
    const { well, column } = boardLayout(rules, picture), [panels, rivals] = cutDown(column, [REST, 156]);
    return { well, column: panels, rivals };
  }
  const width = rules.size.depth > 1 ? seats.length > 4 ? 104 : 64 : seats.length > 4 ? 150 : 104;
  const size = seats.length === 1 ? 0 : shape === "upright" ? 116 : width;
  const [rivals, own] = shape === "upright"
    ? cutDown(picture, [size, REST])
    : cutAcross(picture, [REST, size]).reverse();
  return { ...boardLayout(rules, own), rivals };
}

export function seatingOf(sheet: Sheet, show: Show, picture: Box): Seating {
  const { length } = show.seats, large = show.seats.findIndex((seat) => seat.large);
  const followed = length > 2 ? large : Math.max(0, large);
  if (followed < 0) return { followed, boards: rivalBoxes(length, picture), column: picture };
  const { well, column, rivals } = roomsOf(sheet, show, picture);
  return { followed, boards: (length > 1 ? rivalBoxes(length - 1, rivals) : []).toSpliced(followed, 0, well), column };
}
