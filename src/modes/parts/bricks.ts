/** The 3D shapes, and the sets that are dealt. */
import type { Cell } from "../../sim/geometry.ts";
import { byName, type Shape, solidShape } from "../../sim/shape.ts";

/** There are more of these than there are letters, so they share one. */
function ofFive(name: string, cells: readonly Cell[]): Shape {
  return solidShape(name, "P", cells);
}

function bothHands(name: string, cells: readonly Cell[]): Shape[] {
  return [ofFive(name, cells), ofFive(`anti${name}`, cells.map(([x, y, z]) => [x, y, 0 - z]))];
}

/** Every shape of five cubes but the bracket. Each turns about a cube near its middle. */
const FIVES = [
  ofFive("f5", [[0, 1, 0], [1, 1, 0], [-1, 0, 0], [0, 0, 0], [0, -1, 0]]),
  ofFive("i5", [[-2, 0, 0], [-1, 0, 0], [0, 0, 0], [1, 0, 0], [2, 0, 0]]),
  ofFive("l5", [[-1, -1, 0], [-1, 0, 0], [0, 0, 0], [1, 0, 0], [2, 0, 0]]),
  ofFive("n5", [[-2, 0, 0], [-1, 0, 0], [0, 0, 0], [0, -1, 0], [1, -1, 0]]),
  ofFive("p5", [[-1, 0, 0], [0, 0, 0], [1, 0, 0], [0, -1, 0], [1, -1, 0]]),
  ofFive("t5", [[-1, 1, 0], [0, 1, 0], [1, 1, 0], [0, 0, 0], [0, -1, 0]]),
  ofFive("u5", [[-1, 1, 0], [-1, 0, 0], [0, 0, 0], [1, 0, 0], [1, 1, 0]]),
  ofFive("w5", [[-1, 1, 0], [-1, 0, 0], [0, 0, 0], [0, -1, 0], [1, -1, 0]]),
  ofFive("x5", [[0, 0, 0], [1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0]]),
  ofFive("y5", [[-1, 0, 0], [0, 0, 0], [1, 0, 0], [2, 0, 0], [0, -1, 0]]),
  ofFive("z5", [[-1, 1, 0], [0, 1, 0], [0, 0, 0], [0, -1, 0], [1, -1, 0]]),
  ofFive("a5", [[1, 0, 1], [1, 0, 0], [0, 0, 0], [0, 1, 0], [0, 1, 1]]),
  ofFive("b5", [[-1, 0, 0], [0, 0, 0], [1, 0, 0], [0, -1, 0], [0, -1, 1]]),
  ofFive("k5", [[-1, -1, 0], [-1, 0, 0], [0, 0, 0], [1, 0, 0], [-1, 0, 1]]),
  ofFive("m5", [[-1, 0, 0], [0, 0, 0], [1, 0, 0], [0, -1, 0], [0, 0, 1]]),
  ofFive("q5", [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0], [0, 0, 1]]),
  ...bothHands("e5", [[-1, -1, 0], [-1, 0, 0], [0, 0, 0], [1, 0, 0], [0, 0, 1]]),
  ...bothHands("g5", [[-1, -1, 0], [-1, 0, 0], [0, 0, 0], [0, 0, 1], [0, 1, 1]]),
  ...bothHands("h5", [[-1, -1, 0], [0, -1, 0], [0, 0, 0], [1, 0, 0], [1, 0, 1]]),
  ...bothHands("j5", [[-1, -1, 1], [-1, -1, 0], [-1, 0, 0], [0, 0, 0], [1, 0, 0]]),
  ...bothHands("r5", [[-1, -1, 0], [0, -1, 0], [0, 0, 0], [1, 0, 0], [0, 0, 1]]),
  ...bothHands("s5", [[-1, -1, 0], [-1, 0, 0], [0, 0, 0], [1, 0, 0], [1, 0, 1]]),
];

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
  ...FIVES,
]);

function bricks(names: string): Shape[] {
  return names.split(" ").map((name) => BRICKS[name]);
}

export const BRICK_SETS = {
  flat: bricks("bonus duo trio corner bar square ell tee ess"),
  solid: bricks("trio corner bar square ell tee ess tripod screw antiscrew"),
  can: bricks("cube bonus bar bracket star"),
  soma: bricks("corner ell tee ess tripod screw antiscrew"),
  all: [...bricks("bonus duo trio corner bar square ell tee ess tripod screw antiscrew bracket"), ...FIVES],
} as const;
