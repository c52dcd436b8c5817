/** Reads a scene back as the quads and words in it, so that tests can see what a player would. */
import { ATLAS } from "../../src/scene/atlas.ts";
import { FLOATS_PER_QUAD, QUAD } from "../../src/scene/quads.ts";
import { createScene, type Layer, type Point, type Scene } from "../../src/scene/scene.ts";

const CHARACTER_AT = new Map(
  Object.entries(ATLAS.glyphs).map(([character, glyph]) => [`${glyph![0]},${glyph![1]}`, character]),
);

/** The backdrop's layers, then the scene's own. */
export function layersOf(scene: Scene): Layer[] {
  const still = createScene(scene);
  scene.backdrop?.paint(still);
  return [...still.layers, ...scene.layers];
}

export function quadsOf(layers: readonly Layer[]) {
  return layers.flatMap((layer) => {
    if (layer.kind !== "quads") return [];
    return Array.from({ length: layer.floats.length / FLOATS_PER_QUAD }, (_, i) => {
      const floats = layer.floats.slice(i * FLOATS_PER_QUAD, (i + 1) * FLOATS_PER_QUAD);
      const character = floats[20] === QUAD.glyph ? CHARACTER_AT.get(`${floats[16]},${floats[17]}`) : undefined;
      return { x: floats[0], y: floats[1], kind: floats[20], character, floats };
    });
  });
}

/** The pixel in the middle of the topmost `words` on screen, if they are there. */
export function findWords(scene: Scene, words: string): Point | undefined {
  const glyphs = quadsOf(layersOf(scene)).filter((quad) => quad.character), wanted = words.replaceAll(" ", "");
  const at = glyphs.map((glyph) => glyph.character).join("").lastIndexOf(wanted);
  return at < 0 ? undefined : glyphs[at + (wanted.length >> 1)];
}
