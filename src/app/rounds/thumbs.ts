/** A round on a touch screen: a finger on a button holds it, one elsewhere strokes the piece, and two look round. */
import { centreOf, contains, grown, type Point } from "../../scene/scene.ts";
import { isShift } from "../../sim/actions.ts";
import type { Canvas } from "../../view/canvas.ts";
import { type Camera, orbit, zoomIn } from "../../view/solid/camera.ts";
import { drawGameButton } from "../../view/touch/buttons.ts";
import { type GameButton, playLayout } from "../../view/touch/layout.ts";
import type { Control, Shortcut } from "../controls/controls.ts";
import { FLAT_GESTURES, type Gestures, SOLID_GESTURES, startStroke, type Stroke } from "../controls/strokes.ts";
import type { Shell, TouchEvent } from "../screen.ts";
import { viewControls } from "./cameras.ts";
import { pressKey, releaseKey } from "./hands.ts";
import { actFor, type Round, roundShow } from "./round.ts";

/** How far a finger goes for a cell. Each axis of a 3D well is short, so its steps can be long. */
const STEP = { flat: 26, solid: 38 };
/** A thumb in the gap between two buttons still gets one. */
const REACH = 4;
const PINCH_A_ZOOM_STEP = 40;

interface Finger {
  at: Point;
  button?: GameButton;
  stroke?: Stroke;
  /** How many pieces had been placed when it landed. */
  readonly pieces: number;
}

export interface Thumbs {
  handle(touch: TouchEvent): void;
  /** Their lifting will go unheard. */
  forget(): void;
  /** Lights the buttons that are down. */
  draw(canvas: Canvas): void;
}

export function buttonAt(shell: Shell, round: Round, at: Point): GameButton | undefined {
  return playLayout(shell.sheet, roundShow(shell, round)).buttons.find(({ box }) => contains(grown(box, REACH), at));
}

function lookRound(camera: Camera, from: Point, to: Point, other: Point): void {
  const apart = ({ x, y }: Point): number => Math.hypot(x - other.x, y - other.y);
  orbit(camera, (to.x - from.x) / 2, (to.y - from.y) / 2);
  zoomIn(camera, (apart(to) - apart(from)) / PINCH_A_ZOOM_STEP);
}

/** They play for the first person in the round. */
export function createThumbs(shell: Shell, round: Round): Thumbs {
  const { rules } = round.moment().game, isSolid = rules.size.depth > 1, fingers = new Map<number, Finger>();
  const seat = Math.max(0, round.seats.findIndex(({ person }) => person)), { camera } = round.seats[seat];
  const placed = (): number => round.moment().match.players[seat].pieces;
  const release = (id: number): void => releaseKey(round, `Touch${id}`);
  const freeFingers = (): Finger[] => [...fingers.values()].filter(({ button }) => !button);

  function press(id: number, control: Control): void {
    const act = actFor(round, control as Shortcut) ?? viewControls(shell, [camera])[control];
    if (act) act();
    else pressKey(round, `Touch${id}`, { seat, control });
  }

  function perform(id: number, finger: Finger, gestures: readonly (keyof Gestures)[]): void {
    for (const gesture of gestures) {
      const action = (isSolid ? SOLID_GESTURES : FLAT_GESTURES)[gesture];
      // A stroke that outlives its piece must not drop the next one.
      if (!action || (finger.pieces !== placed() && (action === "soft" || action === "hard"))) continue;
      press(id, action);
      release(id);
    }
  }

  function land({ id, at }: TouchEvent): void {
    const button = buttonAt(shell, round, at), middle = centreOf({ x: 0, y: 0, ...shell.sheet });
    const stroke = button ? undefined : startStroke(at, shell.nowMs, isSolid ? STEP.solid : STEP.flat, middle.x);
    fingers.set(id, { at, button, stroke, pieces: placed() });
    if (button) press(id, button.control);
    else if (isSolid && freeFingers().length > 1) { for (const finger of freeFingers()) finger.stroke = undefined; }
  }

  /** A thumb may rock from one direction's button to another without lifting. */
  function slide(id: number, finger: Finger, { control, box }: GameButton, at: Point): void {
    const next = isShift(control) && !contains(grown(box, REACH), at) ? buttonAt(shell, round, at) : undefined;
    if (!next || !isShift(next.control)) return;
    release(id);
    finger.button = next;
    press(id, next.control);
    shell.redraw();
  }

  function move(finger: Finger, { id, at }: TouchEvent): void {
    const other = freeFingers().find((free) => free !== finger);
    if (finger.button) slide(id, finger, finger.button, at);
    else if (finger.stroke) perform(id, finger, finger.stroke.move(at, shell.nowMs));
    else if (other) lookRound(camera, finger.at, at, other.at);
    finger.at = at;
  }

  function lift(finger: Finger, { id, phase, at }: TouchEvent): void {
    if (phase === "up" && finger.stroke) perform(id, finger, finger.stroke.lift(at, shell.nowMs));
    release(id);
    fingers.delete(id);
  }

  return {
    handle(touch): void {
      const finger = fingers.get(touch.id);
      if (touch.phase === "down") land(touch);
      else if (finger) (touch.phase === "move" ? move : lift)(finger, touch);
      if (touch.phase !== "move") shell.redraw();
    },
    forget: () => fingers.clear(),
    draw: (canvas) => fingers.forEach(({ button }) => button && drawGameButton(canvas, rules, button, true)),
  };
}
