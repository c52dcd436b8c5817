/** The cost of a frame, from the state to finished pixels, with the backdrop kept as it is in play. */
import { startSession } from "../src/app/rounds/session.ts";
import { shotScene, shotShow } from "../src/app/rounds/shot.ts";
import { createTarget, OFFSCREEN_FORMAT } from "../src/gpu/offscreen.ts";
import { createRenderer } from "../src/gpu/renderer.ts";
import { MODES } from "../src/modes/list.ts";
import { defaultOptions, type Mode } from "../src/modes/mode.ts";
import { CAN } from "../src/modes/can.ts";
import { CLASSIC } from "../src/modes/classic.ts";
import { readAtlas } from "../src/platform/desktop/gpu/atlas_file.ts";
import { openDevice } from "../src/platform/desktop/gpu/device.ts";
import { newGame } from "../src/record/game.ts";
import { createUndoStack } from "../src/match/undo.ts";
import { type Viewport } from "../src/scene/scene.ts";
import { DESK } from "../src/scene/sheet.ts";
import { below, createRandom, pick } from "../src/sim/random.ts";
import { EMPTY, layerSize } from "../src/sim/well.ts";
import { HOUR_MS, longGame } from "./long_game.ts";

/** Waiting for the GPU takes milliseconds by itself, so each sample is this many frames and one wait. */
const FRAMES = 10;
const SAMPLES = { n: 5, warmup: 1 };

const device = await openDevice(), render = createRenderer(device, OFFSCREEN_FORMAT, readAtlas());

/** Draws frames of `mode` with this many layers filled but for one gap each. */
function frames(mode: Mode, layers: number, viewport: Viewport): (context: Deno.BenchContext) => Promise<void> {
  return async (context) => {
    const game = newGame(mode, defaultOptions(mode), 1), size = layerSize(game.rules.size), random = createRandom(1, 0);
    const board = new Uint8Array(layers * size).map(() => pick(random, game.rules.fruits || "IOTSZLJ").charCodeAt(0));
    for (let y = 0; y < layers; y++) board[y * size + below(random, size)] = EMPTY;
    const show = shotShow({ ...game, players: Array(game.rules.versus ? 2 : 1).fill({ board }) });
    const target = createTarget(device, viewport.width, viewport.height, OFFSCREEN_FORMAT);
    const draw = async (count: number): Promise<void> => {
      for (let frame = 0; frame < count; frame++) render(shotScene(show, viewport), target);
      await device.queue.onSubmittedWorkDone();
    };
    await draw(1);
    context.start();
    await draw(FRAMES);
    context.end();
    target.destroy();
  };
}

for (const mode of MODES) {
  const full = mode.rules(defaultOptions(mode)).visibleHeight - 4, group = `${FRAMES} frames of ${mode.id}`;
  for (const viewport of [DESK, { width: 1920, height: 1080 }]) {
    for (const layers of [0, full]) {
      const name = `${layers ? "full" : "empty"}, ${viewport.width} x ${viewport.height}`;
      Deno.bench(name, { ...SAMPLES, group, baseline: !layers && viewport === DESK }, frames(mode, layers, viewport));
    }
  }
}

for (const layers of [9, 90]) {
  Deno.bench(
    `${layers} layers`,
    { ...SAMPLES, group: "a can as it fills", baseline: layers === 9 },
    frames(CAN, layers, DESK),
  );
}

const AGAINST_FRAMES = "seeks and undos against frames";
Deno.bench(
  `${FRAMES} frames of an empty well`,
  { ...SAMPLES, group: AGAINST_FRAMES, baseline: true },
  frames(CLASSIC, 0, DESK),
);

const long = longGame(2 * HOUR_MS), random = createRandom(1, 0);
const watched = startSession(long).timeline, played = startSession(long);
const undoStack = createUndoStack(played.timeline, played.tallies);

Deno.bench(`${FRAMES} seeks in two hours`, { group: AGAINST_FRAMES }, () => {
  for (let i = 0; i < FRAMES; i++) watched.seek(below(random, long.until));
});
Deno.bench(`${FRAMES} undos at the end of two hours`, { group: AGAINST_FRAMES, n: 20, warmup: 1 }, (context) => {
  context.start();
  for (let i = 0; i < FRAMES; i++) undoStack.undo();
  context.end();
  while (undoStack.redo());
});
