/** Where a 3D well is seen from, and how that eases toward where the player wants it. */
import { landed } from "../../sim/piece.ts";
import type { Player } from "../../sim/state.ts";
import { type Size, stackHeight } from "../../sim/well.ts";
import { progress } from "../motion.ts";

/** There is no roll, so the horizon stays level. */
export interface Pose {
  /** About the vertical axis, from +z toward +x. */
  yaw: number;
  /** Above the horizontal. */
  pitch: number;
  /** 0 frames the layers from `low` to `high`, 1 shows everything, and below 0 is closer. */
  zoom: number;
  low: number;
  high: number;
}

export interface Camera {
  readonly now: Pose;
  readonly goal: Pose;
  easedMs: number;
  /** The layer being looked into. All above it are left out. */
  inside?: number;
  /** As they stood when it last moved. */
  stackHeight: number;
  pieces: number;
}

const FIELDS = ["yaw", "pitch", "zoom", "low", "high"] as const;
const QUARTER = Math.PI / 2;
/** Enough off square to show depth, but not so far that it is unclear which way an arrow goes. */
const HOME = { yaw: 0.36, pitch: 0.56, zoom: 0 };
const PITCH = { min: 0.03, max: QUARTER - 0.001 };
const ZOOM = { min: -0.4, max: 1, step: 0.2 };
const RADIANS_PER_UNIT = 0.008;
const EASE_MS = 55;
const FRAMED_LAYERS = 14;
/** Beside a tower taller than this, the landing place would be too small to steer by. */
const MOST_FRAMED = 28;

function clamp(value: number, { min, max }: { min: number; max: number }): number {
  return Math.max(min, Math.min(max, value));
}

/** From 0 as the well is usually seen, to 1 straight from above. */
export function overhead({ pitch }: Pose): number {
  return progress(pitch, 1.1, 1.5);
}

/** The layers in view, which are more as it zooms out. */
export function framedBy({ zoom, low, high }: Pose, size: Size): Pick<Pose, "low" | "high"> {
  const out = Math.max(0, zoom) ** 2;
  return { low: low * (1 - out), high: high + (size.height - high) * out };
}

/** Goes down through the stack a layer at a time, and after the floor shows it whole again. */
export function lookInside(camera: Camera): void {
  const next = Math.min(camera.inside ?? Infinity, camera.stackHeight - 1) - 1;
  camera.inside = next < 0 ? undefined : next;
}

/** Too tall to see whole at a useful size. */
export function isTall(size: Size): boolean {
  return size.height > FRAMED_LAYERS;
}

/** A tall well shows the top of its stack and the landing place. In coarse steps, so that the view seldom moves. */
function framing({ well, piece }: Player): Pick<Pose, "low" | "high"> {
  if (!isTall(well)) return { low: 0, high: well.height };
  const high = clamp(Math.ceil(stackHeight(well) / 2) * 2 + 8, { min: 12, max: well.height });
  const landing = piece ? landed(well, piece).y + piece.form.min[1] : high;
  const low = Math.max(0, Math.floor(Math.min(high - 12, landing - 1) / 4) * 4);
  return { low, high: Math.min(high, low + MOST_FRAMED) };
}

export function createCamera(player: Player): Camera {
  const pose = { ...HOME, ...framing(player) };
  return {
    now: { ...pose },
    goal: pose,
    easedMs: -Infinity,
    stackHeight: stackHeight(player.well),
    pieces: player.pieces,
  };
}

export function isOnItsWay({ now, goal }: Camera): boolean {
  return FIELDS.some((field) => now[field] !== goal[field]);
}

/** Moves toward the goal, and answers whether it has moved. */
export function easeCamera(camera: Camera, player: Player, nowMs: number, instant: boolean): boolean {
  const { now, goal } = camera;
  // A goal that moves only now has had no time to be followed, however long the spell since the last call.
  const elapsedMs = isOnItsWay(camera) ? nowMs - camera.easedMs : 0,
    kept = instant ? 0 : Math.exp(-elapsedMs / EASE_MS);
  camera.easedMs = nowMs;
  // Once a brick lands the player must see the whole stack again.
  if (camera.pieces !== player.pieces) camera.inside = undefined;
  [camera.stackHeight, camera.pieces] = [stackHeight(player.well), player.pieces];
  if (player.piece) Object.assign(goal, framing(player));
  if (!isOnItsWay(camera)) return false;
  for (const field of FIELDS) {
    const left = (now[field] - goal[field]) * kept;
    now[field] = goal[field] + (Math.abs(left) < (field === "low" || field === "high" ? 0.02 : 0.002) ? 0 : left);
  }
  return true;
}

/** Which side the camera is on, or is heading for: 0 at +z, 1 at +x, 2 at -z and 3 at -x. */
export function sideOf({ goal }: Camera): number {
  return (Math.round(goal.yaw / QUARTER) % 4 + 4) % 4;
}

/** The well follows the pointer, as if held. */
export function orbit({ goal }: Camera, across: number, down: number): void {
  goal.yaw -= across * RADIANS_PER_UNIT;
  goal.pitch = clamp(goal.pitch + down * RADIANS_PER_UNIT, PITCH);
}

export function zoomIn({ goal }: Camera, steps: number): void {
  goal.zoom = clamp(goal.zoom - steps * ZOOM.step, ZOOM);
}

export function swing({ goal }: Camera, quarters: number): void {
  goal.yaw += quarters * QUARTER;
}

/** Goes to the view from straight above, or back from it, staying on the same side. */
export function toggleAbove({ goal }: Camera): void {
  const square = Math.round(goal.yaw / QUARTER) * QUARTER;
  if (goal.pitch === PITCH.max) Object.assign(goal, { yaw: square + HOME.yaw, pitch: HOME.pitch });
  else Object.assign(goal, { yaw: square, pitch: PITCH.max });
}

/** Goes home by the shorter way round. */
export function goHome(camera: Camera): void {
  camera.inside = undefined;
  const { goal } = camera, turns = Math.round((goal.yaw - HOME.yaw) / (4 * QUARTER));
  Object.assign(goal, HOME, { yaw: HOME.yaw + turns * 4 * QUARTER });
}
