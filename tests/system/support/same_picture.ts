/** Holds a tab's pixels against what the desktop's renderer makes of the app on a pretend clock. */
import { drawOffscreen, OFFSCREEN_FORMAT } from "../../../src/gpu/offscreen.ts";
import { createRenderer } from "../../../src/gpu/renderer.ts";
import { readAtlas } from "../../../src/platform/desktop/gpu/atlas_file.ts";
import { openDevice } from "../../../src/platform/desktop/gpu/device.ts";
import type { Scene } from "../../../src/scene/scene.ts";

interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

const device = await openDevice(), render = createRenderer(device, OFFSCREEN_FORMAT, readAtlas());
/** Of 255, in any one colour. */
const TOLERANCE = 24;

export function pictureOf(scene: Scene): Promise<Picture> {
  return drawOffscreen(device, scene.width, scene.height, (target) => render(scene, target));
}

function isAlike(a: Picture, b: Picture, pixel: number): boolean {
  const at = ({ data, width, height }: Picture, colour: number) => data[pixel * data.length / width / height + colour];
  return [0, 1, 2].every((colour) => Math.abs(at(a, colour) - at(b, colour)) <= TOLERANCE);
}

/** Whether `seen` is like `wanted` nearly everywhere, and also where that differs from `before`. */
export function showsChange(seen: Picture, before: Picture, wanted: Picture): boolean {
  if (seen.width !== wanted.width || seen.height !== wanted.height) return false;
  const all = Array.from({ length: seen.width * seen.height }, (_, pixel) => pixel);
  const share = (pixels: number[]) => pixels.filter((pixel) => isAlike(seen, wanted, pixel)).length / pixels.length;
  return share(all) > 0.97 && share(all.filter((pixel) => !isAlike(before, wanted, pixel))) > 0.8;
}
