/** The keys and drags that change how a 3D game is seen without changing it. */
import type { Point } from "../../scene/scene.ts";
import {
  type Camera,
  easeCamera,
  goHome,
  lookInside,
  orbit,
  swing,
  toggleAbove,
  zoomIn,
} from "../../view/solid/camera.ts";
import { boundTo, type KeyMap } from "../controls/bindings.ts";
import type { Control } from "../controls/controls.ts";
import type { ScreenEvent, Shell } from "../screen.ts";
import type { Seat } from "./seats.ts";
import type { Moment } from "./session.ts";

export function viewControls(shell: Shell, cameras: readonly Camera[]): Partial<Record<Control, () => void>> {
  const { smoothLighting, hollowBricks } = shell.settings.look;
  return {
    swingLeft: () => cameras.forEach((camera) => swing(camera, -1)),
    swingRight: () => cameras.forEach((camera) => swing(camera, 1)),
    above: () => cameras.forEach(toggleAbove),
    home(): void {
      cameras.forEach(goHome);
      shell.redraw();
    },
    inside(): void {
      cameras.forEach(lookInside);
      shell.redraw();
    },
    zoomIn: () => cameras.forEach((camera) => zoomIn(camera, 1)),
    zoomOut: () => cameras.forEach((camera) => zoomIn(camera, -1)),
    lighting(): void {
      shell.change("look", { smoothLighting: !smoothLighting });
      shell.notify(shell.say(smoothLighting ? "lighting-flat" : "lighting-smooth"));
    },
    hollow: () => shell.change("look", { hollowBricks: !hollowBricks }),
  };
}

/** Two large boards have a side of the window each. Where no board is large, all turn together. */
function camerasUnder({ sheet }: Shell, seats: readonly Seat[], at: Point): Camera[] {
  const large = seats.length <= 2 ? seats : seats.filter((seat) => seat.large);
  return (large.length === 0 ? seats : [large.at(at.x < sheet.width / 2 ? 0 : -1)!]).map(({ camera }) => camera);
}

/** Answers whether the event was one of these. */
export function steerView(shell: Shell, seats: readonly Seat[], keys: KeyMap, event: ScreenEvent): boolean {
  const camerasOf = (seat = 0): Camera[] =>
    seats.length > 2 && !seats[seat].large ? camerasUnder(shell, seats, { x: 0, y: 0 }) : [seats[seat].camera];
  if (event.kind === "drag") {
    camerasUnder(shell, seats, event.from).forEach((camera) => orbit(camera, event.by.x, event.by.y));
  } else if (event.kind === "wheel") {
    camerasUnder(shell, seats, event.at).forEach((camera) => zoomIn(camera, event.steps));
  } else if (event.kind === "look") {
    camerasOf(boundTo(keys, `Pad${event.pad + 1}Left`)?.seat).forEach((camera) =>
      orbit(camera, event.by.x, event.by.y)
    );
  } else {
    const bound = event.kind === "press" ? boundTo(keys, event.code) : undefined;
    const act = bound && viewControls(shell, camerasOf(bound.seat))[bound.control];
    if (!act) return false;
    act();
  }
  return true;
}

export function easeCameras(shell: Shell, seats: readonly Seat[], { game, match }: Moment): void {
  if (game.rules.size.depth === 1) return;
  const instant = shell.settings.look.reducedMotion;
  seats.forEach(({ camera }, seat) => easeCamera(camera, match.players[seat], shell.nowMs, instant) && shell.redraw());
}
