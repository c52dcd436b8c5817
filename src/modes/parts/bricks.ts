/** The 3D shapes, and the sets that are dealt. */
import { byName, type Shape, solidShape } from "../../sim/shape.ts";

export const BRICKS = byName([
  solidShape("cube", "C", [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0], [0, 0, 1], [1, 0, 1], [0, 1, 1], [1, 1, 1]], [
    0.5,
    0.5,
    0.5,
  ]),
  solidShape("bonus", "O", [[0, 0, 0]]),
  solidShape("bar", "I", [[-2, 0, 0], [-1, 0, 0], [0, 0, 0], [1, 0, 0]]),
  solidShape("bracket", "V", [[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 1, 0], [0, 2, 0]]),
  solidShape("star", "X", [[0, 0, 0], [1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]]),
  solidShape("duo", "D", [[0, 0, 0], [1, 0, 0]]),
  solidShape("trio", "R", [[-1, 0, 0], [0, 0, 0], [1, 0, 0]]),
  solidShape("corner", "K", [[1, 0, 0], [0, 0, 0], [0, 1, 0]]),
  solidShape("square", "Q", [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]),
  solidShape("ell", "L", [[-1, -1, 0], [-1, 0, 0], [0, 0, 0], [1, 0, 0]]),
  solidShape("tee", "T", [[-1, 0, 0], [0, -1, 0], [0, 0, 0], [1, 0, 0]]),
  solidShape("ess", "S", [[-1, -1, 0], [0, -1, 0], [0, 0, 0], [1, 0, 0]]),
  solidShape("tripod", "Y", [[1, 0, 0], [0, 1, 0], [0, 0, 0], [0, 0, 1]]),
  solidShape("screw", "W", [[1, 0, 0], [0, 0, 0], [0, 1, 0], [0, 1, 1]]),
  solidShape("antiscrew", "M", [[1, 0, 0], [0, 0, 0], [0, 1, 0], [0, 1, -1]]),
]);

function bricks(names: string): Shape[] {
  return names.split(" ").map((name) => BRICKS[name]);
}

export const BRICK_SETS = {
  flat: bricks("bonus duo trio corner bar square ell tee ess"),
  solid: bricks("trio corner bar square ell tee ess tripod screw antiscrew"),
  can: bricks("cube bonus bar bracket star"),
} as const;
