/** The bar under a replay: the timeline with its clears and faults, the speed, and the keys being pressed. */
import { faded, opaque, rgb, WHITE } from "../../scene/colour.ts";
import { disc, rect } from "../../scene/quads.ts";
import { type Box, centreOf, contains, grown, type Point, windowBox } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { text } from "../../scene/text.ts";
import { formatDecimal, formatTime } from "../../text/notation.ts";
import { progress } from "../motion.ts";
import type { Canvas } from "../canvas.ts";
import { MARGIN } from "../ui/boxes.ts";
import { drawPanel } from "../ui/panel.ts";
import { touchPage } from "./page.ts";

const TOP = 504;
const TRACK: Box = { x: 84, y: 518, width: 590, height: 6 };

export interface ClearMark {
  readonly ms: number;
  readonly size: number;
}

export interface Transport {
  readonly endMs: number;
  readonly clears: readonly ClearMark[];
  readonly faults: readonly { readonly lockMs: number }[];
  readonly ms: number;
  readonly speed: number;
  readonly paused: boolean;
  /** What each action is called, and for each seat those that are down. */
  readonly actions: readonly string[];
  readonly lit: readonly (readonly string[])[];
}

/** On a touch screen the bar takes the place of a page's title. */
function trackOn(sheet: Sheet): Box {
  if (sheet.shape === "desk") return TRACK;
  const { title } = touchPage(sheet);
  return { x: title.x + 72, y: centreOf(title).y - 3, width: title.width - 144, height: 6 };
}

/** The room that the bar leaves for the game. */
export function replayPicture({ area, sheet }: Canvas): Box {
  return sheet.shape === "desk" ? { ...area, y: 0, height: TOP } : grown(touchPage(sheet).body, MARGIN);
}

/** The moment that a click is at, or a drag that began on the timeline. */
export function timeAt(
  sheet: Sheet,
  event: { kind: string; at?: Point; from?: Point },
  endMs: number,
): number | undefined {
  const { kind, at, from = at } = event;
  if (!at || !from || (kind !== "click" && kind !== "drag")) return undefined;
  const track = trackOn(sheet), reach = grown(track, sheet.shape === "desk" ? 12 : 22);
  return contains(reach, from) ? progress(at.x, track.x, track.x + track.width) * endMs : undefined;
}

function drawTrack(canvas: Canvas, { endMs, clears, faults, ms }: Transport): void {
  const { accent, ink } = canvas.theme, track = trackOn(canvas.sheet);
  const xOf = (atMs: number): number => track.x + track.width * atMs / Math.max(1, endMs), { y } = centreOf(track);
  // One mark to a place, however long the game.
  const marks = new Map<number, number>();
  for (const clear of clears) {
    const x = Math.round(xOf(clear.ms) / 3) * 3;
    marks.set(x, Math.max(marks.get(x) ?? 0, clear.size));
  }
  for (const [x, size] of marks) {
    const reach = 5 + Math.min(size, 4) * 1.5;
    rect(canvas, { x: x - 1, y: y - reach, width: 2, height: 2 * reach }, { fill: rgb(0x9be86a, 0.8) });
  }
  for (const x of new Set(faults.map(({ lockMs }) => Math.round(xOf(lockMs) / 3) * 3))) {
    disc(canvas, { x, y: y + 12 }, 2, { fill: canvas.theme.alarm });
  }
  rect(canvas, track, { fill: canvas.theme.track, radius: 3 });
  rect(canvas, { ...track, width: xOf(ms) - track.x }, { fill: accent, radius: 3 });
  disc(canvas, { x: xOf(ms), y }, 7, { fill: ink });
}

function drawPressed(canvas: Canvas, { actions, lit }: Transport): void {
  const { accent, darkInk, quietInk } = canvas.theme;
  const room = 780 / lit.length, width = Math.min(72, (room - 20) / actions.length);
  lit.forEach((down, seat) =>
    actions.forEach((action, i) => {
      const box = {
        x: 10 + room * (seat + 0.5) + (i - actions.length / 2) * width,
        y: 540,
        width: width - 3,
        height: 19,
      };
      const on = down.includes(action);
      rect(canvas, box, { fill: on ? accent : faded(WHITE, 0.1), radius: 5 });
      text(canvas, action, centreOf(box), {
        size: 12,
        fill: on ? darkInk : quietInk,
        align: "centre",
        fit: width - 7,
      });
    })
  );
}

export function drawTransport(canvas: Canvas, transport: Transport): void {
  const { ink, quietInk, accent } = canvas.theme;
  const { ms, speed, paused, endMs } = transport, window = windowBox(canvas), atDesk = canvas.sheet.shape === "desk";
  const track = trackOn(canvas.sheet), { y } = centreOf(track), after = { x: track.x + track.width + 14, y };
  const pace = paused ? canvas.say("paused") : `${formatDecimal(canvas.say, speed)}×`;
  if (!atDesk) drawPanel(canvas, touchPage(canvas.sheet).title);
  else {rect(canvas, { ...window, y: TOP, height: window.y + window.height - TOP }, {
      fill: opaque(canvas.theme.panel),
    });}
  drawTrack(canvas, transport);
  text(canvas, formatTime(canvas.say, ms, 1), { x: track.x - 14, y }, { size: 14, fill: ink, align: "right" });
  if (!atDesk) return text(canvas, pace, after, { size: 14, fill: accent });
  text(canvas, formatTime(canvas.say, endMs, 0), after, { size: 14, fill: quietInk });
  text(canvas, pace, { x: 788, y }, { size: 14, fill: accent, align: "right" });
  drawPressed(canvas, transport);
}
