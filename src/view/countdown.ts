import { disc, rect } from "../scene/quads.ts";
import { cover } from "../scene/runs.ts";
import { boxAround, centreOf, grown, type Point } from "../scene/scene.ts";
import type { Sheet } from "../scene/sheet.ts";
import { text } from "../scene/text.ts";
import type { Canvas } from "./canvas.ts";
import { inSlot, slotsOf } from "./many/boards.ts";
import { arenaOf } from "./many/layout.ts";
import { type Show, stacksOnly } from "./show.ts";
import { playLayout } from "./touch/layout.ts";
import { seatingOf } from "./touch/seating.ts";
import { drawKeyList } from "./ui/keycaps.ts";
import { below, drawPanel } from "./ui/panel.ts";

/** Over each person's board, while it is still empty, their keys. */
function drawKeyCards(canvas: Canvas, show: Show): void {
  slotsOf(canvas, show).forEach((slot, seat) => {
    const { name, help } = show.seats[seat], board = inSlot(canvas, slot);
    if (help.length === 0) return;
    const card = boxAround(centreOf(arenaOf(slot, show.rules)), 196, 44 + help.length * 27);
    rect(board, card, { fill: canvas.theme.card, radius: 14 });
    cover(board, card);
    drawPanel(board, card, name);
    drawKeyList(board, help, grown(below(card), -6));
  });
}

/** Alone, the well's own middle, which is clear of the queue. */
function middleOnTouch(sheet: Sheet, show: Show): Point {
  const { picture } = playLayout(sheet, show);
  return centreOf(show.seats.length === 1 ? seatingOf(sheet, show, picture).boards[0] : picture);
}

/** Before a game begins its first piece heads the queue. One that is carried on gives nothing away, as when paused. */
export function whileCounting(show: Show): Show {
  if (show.match.ms > 0) return stacksOnly(show);
  const players = show.match.players.map((player) => {
    const { piece, queue } = player;
    return { ...player, piece: null, queue: piece ? [piece, ...queue] : queue };
  });
  return { ...show, match: { ...show.match, players } };
}

export function drawCountdown(canvas: Canvas, show: Show, left: number): void {
  const { ink, darkInk, accent } = canvas.theme, alone = show.seats.length === 1;
  // Alone, it keeps clear of the stack that the player has come back to.
  const atDesk = canvas.sheet.shape === "desk";
  const middle = atDesk ? { x: 400, y: alone ? 200 : 320 } : middleOnTouch(canvas.sheet, show);
  const style = { size: 18, fill: ink, edge: darkInk, align: "centre" } as const;
  if (alone && show.match.ms > 0) {
    text(canvas, canvas.say("countdown-continue"), { ...middle, y: middle.y - 66 }, style);
  }
  if (!alone && atDesk && show.match.ms === 0) drawKeyCards(canvas, show);
  disc(canvas, middle, 44, { fill: darkInk });
  disc(canvas, middle, 40, { fill: ink, bottom: accent });
  text(canvas, String(left), middle, { size: 58, fill: darkInk, align: "centre" });
}
