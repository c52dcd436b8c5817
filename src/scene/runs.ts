/** The text of a scene as words and places, for whatever reads a picture without looking at its pixels. */
import { type Box, centreOf, contains, type Scene, stillOf, type TextRun, toPixelBox } from "./scene.ts";

/** Says that all text drawn so far in `box` is now out of sight. */
export function cover(scene: Scene, box: Box): void {
  scene.runs.push({ covers: toPixelBox(scene, box) });
}

/** What can be read, in the order drawn, the backdrop's text first. */
export function shownText(scene: Scene): TextRun[] {
  return [...stillOf(scene).runs, ...scene.runs].reduce(
    (shown: TextRun[], run) =>
      "covers" in run ? shown.filter(({ box }) => !contains(run.covers, centreOf(box))) : [...shown, run],
    [],
  );
}
