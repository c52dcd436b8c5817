/** The screen of any game on a touch screen. */
import { isAboutPace } from "../../match/statistics.ts";
import { type Box, centreOf } from "../../scene/scene.ts";
import { paragraph, text } from "../../scene/text.ts";
import { type Canvas, insetDesk, setBackdrop, setScenery } from "../canvas.ts";
import { briefFigures, drawFigures, type Figure, figuresOf, formFigures } from "../figures.ts";
import { drawBoards } from "../many/boards.ts";
import { drawAttacks } from "../many/rivalry.ts";
import { type Caption, type SeatShow, seatShow, type Show } from "../show.ts";
import { drawSky } from "../sky.ts";
import { sideOf } from "../solid/camera.ts";
import { drawHighSky } from "../solid/setting.ts";
import { cutAcross, cutDown, equalShares } from "../ui/boxes.ts";
import { drawLabel } from "../ui/label.ts";
import { drawPanel } from "../ui/panel.ts";
import { followedParts } from "./board.ts";
import { drawGameButton } from "./buttons.ts";
import { playLayout } from "./layout.ts";
import { drawRival } from "./rivals.ts";
import { seatingOf } from "./seating.ts";

const MOST_FIGURES = 5;

function touchFigures({ say }: Canvas, show: SeatShow): Figure[] {
  if (show.seats.length === 1) return figuresOf(say, show);
  const wins = { label: say("figure-wins"), value: `${show.roundsWon} / ${show.roundsToWin}` };
  if (!show.rules.versus) return briefFigures(say, show);
  const form = formFigures(say, show).slice(0, MOST_FIGURES - 1);
  return [...isAboutPace(show.rules) && !show.figures ? form : briefFigures(say, show), wins];
}

/** In one row, or in two where the panel is tall. */
function drawFigureGrid(canvas: Canvas, figures: readonly Figure[], box: Box): void {
  const split = figures.length >> 1,
    rows = box.height > 100 ? [figures.slice(0, split), figures.slice(split)] : [figures];
  cutDown(box, equalShares(rows.length), 0).forEach((row, i) =>
    cutAcross(row, equalShares(rows[i].length), 0).forEach((cell, j) => {
      // Wide cells can lend each other their margins. In narrow ones the labels would touch.
      const figure = rows[i][j], reach = figures.length > 3 || cell.width < 90 ? 0 : 5;
      drawFigures(
        canvas,
        [figure],
        { ...cell, x: cell.x - reach, width: cell.width + 2 * reach },
        figure === figures[0],
      );
    })
  );
}

function drawCaption(canvas: Canvas, box: Box, { title, blurb }: Caption): void {
  const { ink, accent } = canvas.theme, { x } = centreOf(box), width = box.width - 12;
  drawPanel(canvas, box);
  text(canvas, title, { x, y: box.y + 15 }, { size: 15, fill: accent, align: "centre", fit: width });
  paragraph(canvas, blurb, { x, y: box.y + 34 }, width, { size: 13, fill: ink, align: "centre" });
}

/** Over the well: the gestures until the first piece is down, and after that where attacks go. */
function drawAdvice(canvas: Canvas, well: Box, { rules, player, help, hidden, caption, seats }: SeatShow): void {
  if (hidden || help.length === 0 || player.outcome) return;
  const { say, theme } = canvas, { x, y } = centreOf(well), margins = rules.size.depth > 1 ? 108 : 30;
  const width = Math.max(120, Math.min(210, well.width - margins));
  const style = { size: 15, fill: theme.ink, edge: theme.darkInk, align: "centre" } as const;
  if (player.pieces === 0 && player.piece && !caption) {
    paragraph(canvas, say(rules.size.depth > 1 ? "gestures.solid" : "gestures"), { x, y }, width, style);
  }
  if (!rules.versus || seats.length <= 2) return;
  const at = { x, y: well.y + well.height - 6 };
  drawLabel(canvas, say(`aim-${player.aim}`), at, { ...style, size: 12, fill: theme.accent, fit: well.width });
}

export function drawTouchGame(canvas: Canvas, show: Show): void {
  const layout = playLayout(canvas.sheet, show), { figures, lesson, picture, buttons } = layout;
  // Two people have plugged keys or gamepads in, and each needs a whole board.
  if (show.seats.filter(({ help }) => help.length > 0).length > 1) {
    insetDesk(canvas, picture, (desk) => drawBoards(desk, show));
    return buttons.forEach((button) => drawGameButton(canvas, show.rules, button));
  }
  const { followed, boards, column } = seatingOf(canvas.sheet, show, picture), { rules, caption } = show;
  const seats = show.seats.map((_, seat) => seatShow(show, seat)), own: SeatShow | undefined = seats[followed];
  const parts = own ? followedParts(canvas, own, boards[followed], column) : [];
  const view = own && rules.size.depth > 1 ? [own.camera.now, sideOf(own.camera)] as const : undefined;

  setBackdrop(
    canvas,
    ["touch", show.mode.id, rules.size, rules.previews, rules.actions, layout, boards, caption],
    (still) => {
      (view ? drawHighSky : drawSky)(still);
      for (const part of parts) part.still?.(still);
      if (own) drawPanel(still, figures);
      if (caption) drawCaption(still, lesson, caption);
      for (const button of buttons) drawGameButton(still, rules, button);
    },
  );

  if (view) setScenery(canvas, view, (still) => parts.forEach((part) => part.scenery?.(still)));

  for (const seat of seats) if (seat !== own) drawRival(canvas, boards[seat.seat], seat);
  for (const part of parts) part.live?.(canvas);
  if (own) drawFigureGrid(canvas, touchFigures(canvas, own), figures);
  if (own) drawAdvice(canvas, boards[followed], own);
  for (const seat of seats) drawAttacks(canvas, boards, seat);
}
