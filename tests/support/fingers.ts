/** A pretend phone, and fingers to work it with. Places are in CSS pixels. */
import type { TouchPhase } from "../../src/app/host.ts";
import type { Point, Viewport } from "../../src/scene/scene.ts";
import type { Pretend } from "./pretend_desktop.ts";
import { findWords } from "./scene_text.ts";

export const PIXEL_RATIO = 3;

export function phone(width: number, height: number, { top = 0, right = 0, bottom = 0, left = 0 } = {}): Viewport {
  const insets = {
    top: top * PIXEL_RATIO,
    right: right * PIXEL_RATIO,
    bottom: bottom * PIXEL_RATIO,
    left: left * PIXEL_RATIO,
  };
  return { width: width * PIXEL_RATIO, height: height * PIXEL_RATIO, touch: { pixelRatio: PIXEL_RATIO, insets } };
}

export const UPRIGHT = phone(390, 844), SIDEWAYS = phone(844, 390);

export function fingersOn(game: Pick<Pretend, "send" | "wait" | "picture">) {
  function touch(phase: TouchPhase, { x, y }: Point, id = 0) {
    game.send({ kind: "touch", id, phase, at: { x: x * PIXEL_RATIO, y: y * PIXEL_RATIO } });
  }

  function placeOf(target: string | Point): Point {
    if (typeof target !== "string") return target;
    const at = findWords(game.picture(), target);
    if (!at) throw new Error(`"${target}" is not on screen`);
    return { x: at.x / PIXEL_RATIO, y: at.y / PIXEL_RATIO };
  }

  return {
    touch,
    placeOf,
    /** Each in turn. */
    tap(...targets: (string | Point)[]) {
      for (const target of targets) {
        const at = placeOf(target);
        for (const phase of ["down", "up"] as const) {
          touch(phase, at);
          game.wait(30);
        }
      }
    },
    /** At an even pace, with a move every 10 ms. `meanwhile` comes before the finger lifts. */
    drag(target: string | Point, dx: number, dy: number, ms = 400, meanwhile = () => {}) {
      const from = placeOf(target);
      touch("down", from);
      for (let gone = 10; gone <= ms; gone += 10) {
        game.wait(10);
        touch("move", { x: from.x + dx * gone / ms, y: from.y + dy * gone / ms });
      }
      meanwhile();
      touch("up", { x: from.x + dx, y: from.y + dy });
      game.wait(30);
    },
  };
}
