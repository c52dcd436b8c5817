import { type Scene, STAGE, toPixels } from "../scene/scene.ts";

const RADIAN = 520;

/** `horizon` is its height on the stage. */
export function drawSky(scene: Scene, horizon = 455, bearing = 0): void {
  const ahead = toPixels(scene, { x: STAGE.width / 2, y: horizon });
  scene.layers.push({ kind: "sky", horizon: ahead, radian: RADIAN * scene.scale, bearing });
}
