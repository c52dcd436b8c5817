/** The cost of a frame, from the state to finished pixels, with the backdrop kept as it is in play. */
import { stillShow } from "../src/app/game/still.ts";
import { createTarget, OFFSCREEN_FORMAT } from "../src/gpu/offscreen.ts";
import { createRenderer } from "../src/gpu/renderer.ts";
import { MODES } from "../src/modes/list.ts";
import { defaultOptions, type Mode } from "../src/modes/mode.ts";
import { CAN } from "../src/modes/can.ts";
import { CLASSIC } from "../src/modes/classic.ts";
import { readAtlas } from "../src/platform/desktop/gpu/atlas_file.ts";
import { openDevice } from "../src/platform/desktop/gpu/device.ts";
import { newGame } from "../src/record/game.ts";
import { indexGame, seek } from "../src/match/seek.ts";
import { createScene, STAGE, type Viewport } from "../src/scene/scene.ts";
import { below, createRandom, pick } from "../src/sim/random.ts";
import { EMPTY, layerSize } from "../src/sim/well.ts";
import { drawGame } from "../src/view/game.ts";
import { longGame } from "./long_game.ts";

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
    const show = stillShow({ game: { ...game, players: [{ board }, { board }] }, details: {} });
    const target = createTarget(device, viewport.width, viewport.height, OFFSCREEN_FORMAT);
    const draw = async (count: number): Promise<void> => {
      for (let frame = 0; frame < count; frame++) {
        const scene = createScene(viewport);
        drawGame(scene, show);
        render(scene, target);
      }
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
  for (const viewport of [STAGE, { width: 1920, height: 1080 }]) {
    for (const layers of [0, full]) {
      const name = `${layers ? "full" : "empty"}, ${viewport.width} x ${viewport.height}`;
      Deno.bench(name, { ...SAMPLES, group, baseline: !layers && viewport === STAGE }, frames(mode, layers, viewport));
    }
  }
}

for (const layers of [9, 90]) {
  Deno.bench(
    `${layers} layers`,
    { ...SAMPLES, group: "a can as it fills", baseline: layers === 9 },
    frames(CAN, layers, STAGE),
  );
}

const timeline = indexGame(longGame());
Deno.bench(
  `${FRAMES} frames of an empty well`,
  { ...SAMPLES, group: "seeks against frames", baseline: true },
  frames(CLASSIC, 0, STAGE),
);
Deno.bench(`${FRAMES} worst-case seeks in an hour`, { group: "seeks against frames" }, () => {
  for (let i = 1; i <= FRAMES; i++) seek(timeline, 100 * i * timeline.gapMs - 1);
});
