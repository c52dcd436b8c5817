/** Where the parts of the Journey's map go. */
import type { Box, Point } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { scatter } from "../motion.ts";
import { touchPage } from "../screens/page.ts";
import { cutAcross, cutDown, cutToSuit, equalShares, REST } from "../ui/boxes.ts";

export const STOP_SIZE = 46;

export interface MapLayout {
  /** One for each garden. */
  readonly signs: readonly Box[];
  readonly lawn: Box;
  /** One for each of a garden's stages. */
  readonly stops: readonly Point[];
  readonly card: Box;
  /** The path passes stop `n` at `along(n)`, and goes on beyond the first and the last. */
  along(place: number): Point;
}

function partsOf(sheet: Sheet): { top: Box; lawn: Box; card: Box } {
  if (sheet.shape === "desk") {
    const [top, , lawn, card] = cutDown({ x: 16, y: 12, width: 768, height: 546 }, [50, 84, REST, 138]);
    return { top, lawn, card };
  }
  const { title, body } = touchPage(sheet), [lawn, card] = cutToSuit(sheet, body, [REST, 178], [REST, 250]);
  if (sheet.shape === "upright") return { top: { ...title, height: 46 }, lawn: cutDown(lawn, [26, REST])[1], card };
  return { top: { ...title, width: lawn.width }, lawn: cutDown(lawn, [30, REST])[1], card };
}

/** The path winds from left to right, or on an upright sheet from top to bottom. */
export function mapLayout(sheet: Sheet, gardens: number, stops: number): MapLayout {
  const { top, lawn, card } = partsOf(sheet), upright = sheet.shape === "upright";
  const swingAt = (bend: number): number => 0.72 + 0.28 * scatter(bend, 3);

  function along(place: number): Point {
    const on = (place + 0.6) / (stops + 0.2), across = -Math.sin(place * Math.PI / 2) * swingAt(Math.floor(place / 2));
    const [x, y] = upright ? [0.5 - across * 0.38, on * 0.98] : [on, 0.48 + across * 0.33];
    return { x: lawn.x + x * lawn.width, y: lawn.y + y * lawn.height };
  }

  const signs = cutAcross(top, equalShares(gardens), sheet.shape === "desk" ? 14 : 4);
  return { signs, lawn, card, along, stops: Array.from({ length: stops }, (_, place) => along(place)) };
}
