/** One finger's stroke across a game, as the presses that it stands for. */
import type { Point } from "../../scene/scene.ts";
import type { PieceAction } from "../../sim/actions.ts";

export type Gestures = Readonly<
  Partial<
    Record<
      "dragLeft" | "dragRight" | "dragUp" | "dragDown" | "flickUp" | "flickDown" | "tapLeft" | "tapRight",
      PieceAction
    >
  >
>;

export const FLAT_GESTURES: Gestures = {
  dragLeft: "left",
  dragRight: "right",
  dragDown: "soft",
  flickUp: "hold",
  flickDown: "hard",
  tapLeft: "ccw",
  tapRight: "cw",
};

/** Up and down steer a brick, so no flick drops it. */
export const SOLID_GESTURES: Gestures = {
  dragLeft: "left",
  dragRight: "right",
  dragUp: "away",
  dragDown: "toward",
  tapLeft: "cwY",
  tapRight: "ccwY",
};

/** The share of a step at which it is taken. Being over a half, it keeps a resting finger from jittering. */
const STEP_AT = 0.7;
const LONGEST_TAP_MS = 400;
/** A flick covers this distance in the last moment before the finger lifts. */
const FLICK = { distance: 36, withinMs: 90 };

export interface Stroke {
  move(at: Point, nowMs: number): (keyof Gestures)[];
  lift(at: Point, nowMs: number): (keyof Gestures)[];
}

/** `step` is how far the finger goes for a cell, and `middleX` divides a tap on the left from one on the right. */
export function startStroke(from: Point, startMs: number, step: number, middleX: number): Stroke {
  let anchor = from, trail = [{ at: from, ms: startMs }];

  /** A step one way forgets any drift the other way, so that a flick down does not also move the piece. */
  function stepToward(at: Point): keyof Gestures | undefined {
    const dx = at.x - anchor.x, dy = at.y - anchor.y;
    if (Math.max(Math.abs(dx), Math.abs(dy)) < step * STEP_AT) return undefined;
    const sideways = Math.abs(dx) > Math.abs(dy);
    anchor = sideways
      ? { x: anchor.x + Math.sign(dx) * step, y: at.y }
      : { x: at.x, y: anchor.y + Math.sign(dy) * step };
    return sideways ? dx < 0 ? "dragLeft" : "dragRight" : dy < 0 ? "dragUp" : "dragDown";
  }

  function move(at: Point, nowMs: number): (keyof Gestures)[] {
    const steps: (keyof Gestures)[] = [];
    trail = [...trail.filter(({ ms }) => nowMs - ms <= FLICK.withinMs), { at, ms: nowMs }];
    for (let next; (next = stepToward(at));) steps.push(next);
    return steps;
  }

  return {
    move,
    lift(at, nowMs): (keyof Gestures)[] {
      const steps = move(at, nowMs), dx = at.x - trail[0].at.x, dy = at.y - trail[0].at.y;
      if (Math.abs(dy) >= Math.max(FLICK.distance, 1.5 * Math.abs(dx))) return [dy < 0 ? "flickUp" : "flickDown"];
      const isTap = anchor === from && nowMs - startMs <= LONGEST_TAP_MS;
      return isTap ? [from.x < middleX ? "tapLeft" : "tapRight"] : steps;
    },
  };
}
