/** The column of panels beside a large board. */
import { type Box, grown } from "../../scene/scene.ts";
import type { Canvas } from "../canvas.ts";
import { briefFigures, drawFigures } from "../figures.ts";
import { drawHold, drawQueue } from "../flat/previews.ts";
import { type SeatShow, seatShow } from "../show.ts";
import { drawNextBrick, drawPresentBrick, drawTurnRings } from "../solid/gizmo.ts";
import { drawMap } from "../solid/instruments.ts";
import { drawKeyList, keysStillNeeded } from "../ui/keycaps.ts";
import { below, drawPanel, stacked } from "../ui/panel.ts";
import { LARGE, type Slot } from "./layout.ts";

/** Part of a seat's picture: what goes in the backdrop, and what is drawn each frame. */
export interface Part {
  still?(canvas: Canvas): void;
  /** What changes only with the camera. */
  scenery?(canvas: Canvas): void;
  live?(canvas: Canvas): void;
}

interface Panel {
  readonly headingKey?: string;
  readonly height: number;
  still?(canvas: Canvas, box: Box): void;
  scenery?(canvas: Canvas, box: Box): void;
  live?(canvas: Canvas, box: Box): void;
}

const WIDTH = 106;
const MARGIN = 5;

function panelsOf(show: SeatShow): Panel[] {
  const { rules } = show, help = rules.size.depth > 1 ? keysStillNeeded(show.help) : show.help;
  const panels: Panel[] = rules.size.depth > 1
    ? [
      { headingKey: "panel-next", height: 84, live: (canvas, box) => drawNextBrick(canvas, box, show) },
      {
        headingKey: "panel-turns",
        height: 124,
        scenery: (canvas, box) => drawTurnRings(canvas, grown(box, -2), show),
        live: (canvas, box) => drawPresentBrick(canvas, grown(box, -2), show),
      },
      { headingKey: "panel-above", height: 128, live: (canvas, box) => drawMap(canvas, grown(box, -6), show) },
    ]
    : [{
      headingKey: "panel-next",
      height: 56 + 32 * rules.previews,
      live: (canvas, box) => drawQueue(canvas, box, show),
    }];
  if (rules.actions.includes("hold")) {
    panels.push({ headingKey: "panel-hold", height: 70, live: (canvas, box) => drawHold(canvas, box, show) });
  }
  panels.push({ height: 94, live: (canvas, box) => drawFigures(canvas, briefFigures(canvas.say, show), box) });
  const keys: Panel = {
    height: 8 + Math.min(help.length * 22, 176),
    still: (canvas, box) => drawKeyList(canvas, help, { ...grown(box, 5), y: box.y + 4, height: box.height - 8 }),
  };
  return help.length > 0 ? [...panels, keys] : panels;
}

/** As near `top` as lets the longest column fit. All seats have the same, though a bot's has no keys. */
function columnTop(show: SeatShow, top: number): number {
  const lengths = show.seats.map((_, seat) =>
    panelsOf(seatShow(show, seat)).reduce((sum, { height }) => sum + height + 6, 0)
  );
  return Math.max(8, Math.min(top, 598 - Math.max(...lengths)));
}

export function columnParts(show: SeatShow, slot: Slot, top: number): Part[] {
  const panels = panelsOf(show), heights = panels.map((panel) => panel.height);
  const x = slot.panels === "left" ? MARGIN : LARGE.width - MARGIN - WIDTH;
  return stacked({ x, y: columnTop(show, top), width: WIDTH }, heights, 6).map((box, i) => {
    const { headingKey, still, scenery, live } = panels[i];
    return {
      still(canvas): void {
        drawPanel(canvas, box, headingKey && canvas.say(headingKey));
        still?.(canvas, box);
      },
      scenery: (canvas) => scenery?.(canvas, below(box)),
      live: (canvas) => live?.(canvas, headingKey ? below(box) : box),
    };
  });
}
