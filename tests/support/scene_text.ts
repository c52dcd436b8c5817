/** Reads a scene back as the quads and words in it, so that tests can see what a player would. */
import { FLOATS_PER_QUAD } from "../../src/scene/quads.ts";
import { shownText } from "../../src/scene/runs.ts";
import { centreOf, type Layer, type Point, type Scene, stillOf } from "../../src/scene/scene.ts";

/** The backdrop's layers, then the scene's own. */
export function layersOf(scene: Scene): Layer[] {
  const still = stillOf(scene);
  return [...still.layers, ...scene.layers];
}

export function quadsOf(layers: readonly Layer[]) {
  return layers.flatMap((layer) => {
    if (layer.kind !== "quads") return [];
    return Array.from({ length: layer.floats.length / FLOATS_PER_QUAD }, (_, i) => {
      const floats = layer.floats.slice(i * FLOATS_PER_QUAD, (i + 1) * FLOATS_PER_QUAD);
      return { x: floats[0], y: floats[1], kind: floats[20], floats };
    });
  });
}

/** The middle of the topmost run that is `words`, or else in which they begin. They may go on through later runs. */
export function findWords(scene: Scene, words: string): Point | undefined {
  const runs = shownText(scene), texts = runs.map((run) => run.words.replaceAll(" ", ""));
  const whole = runs.findLast((run) => run.words === words);
  if (whole) return centreOf(whole.box);
  let at = texts.join("").lastIndexOf(words.replaceAll(" ", ""));
  return at < 0 ? undefined : centreOf(runs[texts.findIndex((text) => (at -= text.length) < 0)].box);
}
