/** The bar under a replay: the timeline with its clears, the speed, and the keys being pressed. */
import { faded, rgb, WHITE } from "../../scene/colour.ts";
import { disc, rect } from "../../scene/quads.ts";
import { type Box, centreOf, contains, grown, type Point, type Scene, windowBox } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { formatTime } from "../format.ts";
import { progress } from "../motion.ts";
import { ACCENT, DARK_INK, INK, QUIET_INK } from "../theme.ts";

export const REPLAY_PICTURE: Box = { x: 64, y: 0, width: 672, height: 504 };
const TRACK: Box = { x: 84, y: 518, width: 590, height: 6 };

export interface Transport {
  readonly timeline: {
    readonly endMs: number;
    readonly clears: readonly { readonly ms: number; readonly size: number }[];
  };
  readonly ms: number;
  readonly speed: number;
  readonly paused: boolean;
  /** What each action is called, and for each seat those that are down. */
  readonly actions: readonly string[];
  readonly lit: readonly (readonly string[])[];
}

/** The moment that the pointer is at, if its drag began on the timeline. */
export function timeAt(from: Point, at: Point, endMs: number): number | undefined {
  return contains(grown(TRACK, 12), from) ? progress(at.x, TRACK.x, TRACK.x + TRACK.width) * endMs : undefined;
}

function drawTrack(scene: Scene, { timeline: { endMs, clears }, ms }: Transport): void {
  const xOf = (atMs: number): number => TRACK.x + TRACK.width * atMs / Math.max(1, endMs), { y } = centreOf(TRACK);
  // One mark to a place, however long the game.
  const marks = new Map<number, number>();
  for (const clear of clears) {
    const x = Math.round(xOf(clear.ms) / 3) * 3;
    marks.set(x, Math.max(marks.get(x) ?? 0, clear.size));
  }
  for (const [x, size] of marks) {
    const reach = 5 + Math.min(size, 4) * 1.5;
    rect(scene, { x: x - 1, y: y - reach, width: 2, height: 2 * reach }, { fill: rgb(0x9be86a, 0.8) });
  }
  rect(scene, TRACK, { fill: rgb(0x4d4175), radius: 3 });
  rect(scene, { ...TRACK, width: xOf(ms) - TRACK.x }, { fill: ACCENT, radius: 3 });
  disc(scene, { x: xOf(ms), y }, 7, { fill: INK });
}

function drawPressed(scene: Scene, { actions, lit }: Transport): void {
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
      rect(scene, box, { fill: on ? ACCENT : faded(WHITE, 0.1), radius: 5 });
      text(scene, action, centreOf(box), {
        size: 12,
        fill: on ? DARK_INK : QUIET_INK,
        align: "centre",
        fit: width - 7,
      });
    })
  );
}

export function drawTransport(scene: Scene, transport: Transport): void {
  const { ms, speed, paused, timeline } = transport, window = windowBox(scene), { y } = centreOf(TRACK);
  rect(scene, { ...window, y: 504, height: window.y + window.height - 504 }, { fill: rgb(0x160f2b) });
  drawTrack(scene, transport);
  text(scene, formatTime(ms, 1), { x: TRACK.x - 14, y }, { size: 14, fill: INK, align: "right" });
  text(scene, formatTime(timeline.endMs, 0), { x: TRACK.x + TRACK.width + 14, y }, { size: 14, fill: QUIET_INK });
  text(scene, paused ? "Paused" : `${speed}×`, { x: 788, y }, { size: 14, fill: ACCENT, align: "right" });
  drawPressed(scene, transport);
}
