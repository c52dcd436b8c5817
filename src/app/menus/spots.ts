/** Things to choose that lie anywhere on a page. An arrow goes to the nearest one that way. */
import { type Box, centreOf, contains } from "../../scene/scene.ts";
import type { Canvas } from "../../view/canvas.ts";
import { drawFocus } from "../../view/ui/focus.ts";
import type { Intent, ScreenEvent, Shell } from "../screen.ts";
import { intentOf } from "./list_control.ts";

export interface PageSpot {
  readonly id: string;
  readonly box: Box;
  choose(): void;
  draw(canvas: Canvas): void;
}

export interface Focus {
  id: string;
}

export const WAYS: Partial<Record<Intent, readonly [x: number, y: number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The space between two boxes along an axis, which is below 0 where they overlap on it. */
function gap(a: Box, b: Box, across: boolean): number {
  const [start, extent] = across ? ["x", "width"] as const : ["y", "height"] as const;
  return Math.max(a[start] - b[start] - b[extent], b[start] - a[start] - a[extent]);
}

export function nearestSpot(spots: readonly PageSpot[], from: Box, [x, y]: readonly number[]): PageSpot | undefined {
  const here = centreOf(from), across = x !== 0;
  function distance({ box }: PageSpot): number {
    const there = centreOf(box), ahead = (there.x - here.x) * x + (there.y - here.y) * y;
    if (ahead <= 0 || gap(from, box, across) < -1) return Infinity;
    const aside = across ? there.y - here.y : there.x - here.x;
    return gap(from, box, across) + 4 * Math.max(0, gap(from, box, !across)) + Math.abs(aside) / 100;
  }
  return spots.filter((spot) => distance(spot) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

export function focusedSpot(spots: readonly PageSpot[], focus: Focus): PageSpot {
  return spots.find(({ id }) => id === focus.id) ?? spots[0];
}

/** Answers whether the event did anything. */
export function controlSpots(shell: Shell, spots: readonly PageSpot[], focus: Focus, event: ScreenEvent): boolean {
  const focused = focusedSpot(spots, focus), intent = intentOf(event), way = intent && WAYS[intent];
  const chooses = event.kind === "click" || intent === "confirm" || (event.kind === "press" && event.code === "Space");
  const spot = event.kind === "hover" || event.kind === "click"
    ? spots.find(({ box }) => contains(box, event.at))
    : way
    ? nearestSpot(spots, focused.box, way)
    : focused;
  if (!spot || (spot === focused && !chooses)) return false;
  focus.id = spot.id;
  if (event.kind !== "hover") shell.host.sound.play({ name: chooses ? "menuChoose" : "menuMove" });
  if (chooses) spot.choose();
  return true;
}

export function drawSpots(canvas: Canvas, spots: readonly PageSpot[], focused?: PageSpot): void {
  for (const spot of spots) spot.draw(canvas);
  if (focused) drawFocus(canvas, focused.box);
}
