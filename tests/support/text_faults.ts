/** Finds text that a player could not read, or that does not stay in its place. */
import { FLOATS_PER_QUAD, QUAD } from "../../src/scene/quads.ts";
import { type Box, grown, overlap, type Scene, stillOf, type TextRun } from "../../src/scene/scene.ts";

/** In units of the sheet. */
const SMALLEST_TEXT = { desk: 8.5, upright: 9, sideways: 9 };
/** Panels, cards and buttons are rounder than this, and tiles are not. */
const LEAST_RADIUS = 8;
const LINE_EMS = 1.35;

type Drawn = Pick<Scene, "runs"> & { panels: Box[] };

function drawnIn({ layers, runs, scale }: Scene): Drawn {
  const panels: Box[] = [];
  for (const layer of layers) {
    if (layer.kind !== "quads") continue;
    for (let at = 0, { floats } = layer; at < floats.length; at += FLOATS_PER_QUAD) {
      if (floats[at + 20] !== QUAD.shape) continue;
      const [x, y, across, down, angle, radius, , blur] = floats.slice(at, at + 8);
      const isPanel = angle === 0 && blur === 1 && radius >= LEAST_RADIUS * scale && radius < across;
      if (isPanel) panels.push({ x: x - across, y: y - down, width: 2 * across, height: 2 * down });
    }
  }
  return { runs, panels };
}

/** Painting a backdrop takes longer than all the rest. */
const backdrops = new Map<string | undefined, Drawn>();

function backdropOf(scene: Scene): Drawn {
  const key = scene.backdrop?.key;
  if (!backdrops.has(key)) backdrops.set(key, drawnIn(stillOf(scene)));
  return backdrops.get(key)!;
}

function isWithin(inner: Box, { x, y, width, height }: Box): boolean {
  return inner.x >= x && inner.y >= y && inner.x + inner.width <= x + width && inner.y + inner.height <= y + height;
}

/** `isWhole` says whether words that end in "…" were written so. */
export function textFaults(scene: Scene, isWhole: (words: string) => boolean): string[] {
  const under = backdropOf(scene), over = drawnIn(scene), panels = [...under.panels, ...over.panels];
  const { scale, sheet, origin } = scene, faults: string[] = [];
  const room = sheet.shape === "desk"
    ? { x: 0, y: 0, width: scene.width, height: scene.height }
    : { ...origin, width: sheet.width * scale, height: sheet.height * scale };
  const runs = [...under.runs, ...over.runs].reduce(
    (shown: TextRun[], run) => "covers" in run ? shown.filter(({ box }) => !overlap(box, run.covers)) : [...shown, run],
    [],
  );
  let panel: Box | undefined;
  for (const [i, { words, box }] of runs.entries()) {
    const size = box.height / scale;
    // A paragraph's next line belongs in the same box, even if it has fallen clear of it.
    const isNextLine = i > 0 && Math.abs(box.y - runs[i - 1].box.y - LINE_EMS * box.height) < 0.01;
    if (!isNextLine) panel = panels.findLast((panel) => overlap(panel, grown(box, -scale)));
    const crossed = runs.slice(0, i).find((other) =>
      other.words !== words && overlap(grown(other.box, -scale), grown(box, -scale))
    );
    if (!isWithin(box, room)) faults.push(`off screen: ${words}`);
    if (panel && !isWithin(box, grown(panel, scale / 2))) faults.push(`out of its box: ${words}`);
    if (size < SMALLEST_TEXT[sheet.shape] - 0.01 && /\p{L}/u.test(words)) {
      faults.push(`only ${size.toFixed(1)} high: ${words}`);
    }
    if (words.endsWith("…") && !isWhole(words)) faults.push(`cut short: ${words}`);
    if (words.includes("{")) faults.push(`a value is missing: ${words}`);
    if (crossed) faults.push(`over "${crossed.words}": ${words}`);
  }
  return faults;
}
