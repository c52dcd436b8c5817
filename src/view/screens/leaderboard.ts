/** A server's leaderboard: its rows, and under them where the player stands. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { text, wrap } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";
import { cutAcross, cutDown, MARGIN, REST } from "../ui/boxes.ts";
import { drawLabel, shortened } from "../ui/label.ts";
import { fingerList, type ListLayout } from "../ui/list.ts";

const SMALL = 13;

export interface RankedLine {
  readonly rank: string;
  readonly name: string;
  readonly merit: string;
  readonly look?: "heading" | "own";
}

export function leaderboardLayout(sheet: Sheet, card: Box): { list: ListLayout; foot: Box } {
  const atDesk = sheet.shape === "desk";
  const [rows, foot] = cutDown(grown(card, atDesk ? -12 : -MARGIN), [REST, atDesk ? 46 : 40], 4);
  return { list: atDesk ? { box: rows, rowHeight: 32 } : fingerList(rows), foot };
}

export function drawRankedLine(canvas: Canvas, box: Box, { rank, name, merit, look }: RankedLine, lit: boolean): void {
  const { ink, darkInk, quietInk, accent } = canvas.theme, { y } = centreOf(box), isHeading = look === "heading";
  const [first, middle, last] = cutAcross(grown(box, -12), [44, REST, 96], 12), size = isHeading ? 12 : 16;
  const fill = lit ? darkInk : isHeading ? quietInk : ink, strong = lit || isHeading ? fill : accent;
  if (look === "own" && !lit) rect(canvas, grown(box, -2), { fill: faded(accent, 0.2), radius: 10 });
  drawLabel(canvas, rank, { x: first.x + first.width, y }, { size, fill, align: "right", fit: first.width });
  drawLabel(canvas, name, { x: middle.x, y }, { size, fill, fit: middle.width });
  drawLabel(canvas, merit, { x: last.x + last.width, y }, { size, fill: strong, align: "right", fit: last.width });
}

export function drawLeaderboardFoot(canvas: Canvas, box: Box, words: string): void {
  const { ink, quietInk } = canvas.theme;
  rect(canvas, { ...box, height: 1 }, { fill: faded(quietInk, 0.35) });
  const { x, y } = centreOf(box), fit = box.width - 16;
  // At a desk a label only shrinks, and a server's trouble can be long.
  const [first, ...rest] = wrap(words, SMALL, fit), style = { fill: ink, align: "centre", fit } as const;
  if (rest.length === 0) return drawLabel(canvas, words, { x, y }, { ...style, size: 16 });
  text(canvas, first, { x, y: y - 8 }, { ...style, size: SMALL });
  text(canvas, shortened(rest.join(" "), SMALL, fit), { x, y: y + 8 }, { ...style, size: SMALL });
}
