/** The boards that are not being followed, small, with their words at full size. */
import { faded, mixed } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, boxAround, centreOf, grown } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { placesOf } from "../../sim/places.ts";
import type { Say } from "../../text/say.ts";
import type { Canvas } from "../canvas.ts";
import { dangerOf } from "../danger.ts";
import { raceFigure } from "../figures.ts";
import { bestFit } from "../many/layout.ts";
import { isAimedAt } from "../many/rivalry.ts";
import { drawSmallWell } from "../screens/vignette.ts";
import type { SeatShow } from "../show.ts";
import { cutDown, REST } from "../ui/boxes.ts";
import { shortened } from "../ui/label.ts";
import { drawPanel } from "../ui/panel.ts";

const CARD = { width: 52, height: 116 };
const LETTERING = 12;

export function rivalBoxes(count: number, room: Box): Box[] {
  const { columns, rows, scale } = bestFit(count, CARD, room), middle = centreOf(room);
  const height = CARD.height * scale, width = Math.min(room.width / columns, height * 0.7);
  return Array.from({ length: count }, (_, i) => {
    const x = middle.x + (i % columns - (columns - 1) / 2) * width;
    return grown(
      boxAround({ x, y: middle.y + (Math.floor(i / columns) - (rows - 1) / 2) * height }, width, height),
      -1,
    );
  });
}

function footingOf(say: Say, show: SeatShow): string {
  const { rules, match, player, seat, roundsWon, roundsToWin } = show;
  if (!rules.versus) return raceFigure(say, show).value;
  return player.outcome ? say("place", { place: placesOf(match, rules)[seat] }) : `${roundsWon} / ${roundsToWin}`;
}

export function drawRival(canvas: Canvas, box: Box, show: SeatShow): void {
  const { say, theme } = canvas, [name, well, foot] = cutDown(grown(box, -3), [14, REST, 14], 1);
  const style = { size: LETTERING, align: "centre" } as const;
  const fill = show.hidden ? theme.ink : mixed(theme.ink, theme.alarm, dangerOf(show.rules, show.player));
  drawPanel(canvas, box);
  // Effects and the landing outline come with words, which would be larger than the board.
  const plain = { ...show, recent: [], look: { ...show.look, landingOutline: false } };
  drawSmallWell(canvas, show.rules.size.depth > 1 ? grown(well, -6) : well, plain);
  if (show.player.outcome) rect(canvas, well, { fill: faded(theme.panel, 0.75) });
  if (isAimedAt(show)) rect(canvas, box, { fill: theme.alarm, radius: 14, outline: 2 });
  text(canvas, shortened(show.name, LETTERING, name.width), centreOf(name), { ...style, fill });
  text(canvas, footingOf(say, show), centreOf(foot), { ...style, fill: theme.quietInk, fit: foot.width });
}
