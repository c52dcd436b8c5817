/** The opener trainer and the finesse drill, from the Puzzles screen. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { QUAD } from "../../src/scene/quads.ts";
import type { Point } from "../../src/scene/scene.ts";
import { shownText } from "../../src/scene/runs.ts";
import { createRandom } from "../../src/sim/random.ts";
import { ENGLISH } from "../../src/text/english.ts";
import type { Say } from "../../src/text/say.ts";
import { dealOpener } from "../../src/training/deal.ts";
import { DRILLS } from "../../src/training/drills.ts";
import { dealTargets, keysToTarget } from "../../src/training/finesse_drill.ts";
import { OPENERS } from "../../src/training/openers.ts";
import { trainingGame } from "../../src/training/training_game.ts";
import { fingersOn, PIXEL_RATIO, SIDEWAYS, UPRIGHT } from "../support/fingers.ts";
import { type Plan, type Pretend, startApp } from "../support/pretend_desktop.ts";
import { quadsOf } from "../support/scene_text.ts";
import { startBuilding } from "../training/builder.ts";

const SEED = 2;
const KEYS: Record<string, string> = {
  left: "ArrowLeft",
  right: "ArrowRight",
  soft: "ArrowDown",
  hard: "Space",
  cw: "KeyX",
  ccw: "KeyZ",
  flip: "KeyA",
  hold: "KeyC",
};

const wordsOn = (game: Pretend) => shownText(game.picture()).map(({ words }) => words).join(" ");
const assertShows = (game: Pretend, ...all: string[]) =>
  all.forEach((words) => assert(wordsOn(game).includes(words), `"${words}" is not in: ${wordsOn(game)}`));
const recordOf = (game: Pretend, name: string) =>
  Object.fromEntries([...game.history.achievements(`${name}/`)].map(([key, count]) => [key.split("/")[2], count]));

const say: Say = (key, values, otherwise) => {
  assert(otherwise !== undefined || ENGLISH(key, values, "") !== "", `${key} is not in the catalogue`);
  return ENGLISH(key, values, otherwise);
};

async function open(subject: string, row: string, plan: Plan = {}) {
  const game = startApp({ seed: SEED, framesPerSecond: 2, say, ...plan });
  const choose = plan.viewport ? fingersOn(game).tap : game.click;
  for (const words of ["Puzzles", subject, row]) choose(words);
  if (game.shows("Puzzles")) choose(row);
  while (!game.shows("STREAK")) {
    await sleep(1);
    game.wait(5);
  }
  return game;
}

function press(game: Pretend, action: string, held = action === "soft") {
  game.down(KEYS[action]);
  game.wait(held ? 1500 : 10);
  game.up(KEYS[action]);
  game.wait(10);
}

/** Builds a visit's deal of this number, as far as `pieces`. */
function build(game: Pretend, id: string, deal = 0, pieces = Infinity) {
  const builder = startBuilding(dealOpener(OPENERS.find((opener) => opener.id === id)!, SEED + deal));
  builder.follow(pieces);
  for (const action of builder.pressed) press(game, action);
}

function miss(game: Pretend) {
  for (let taps = 0; taps < 3; taps++) game.tap("ArrowRight Space");
  game.wait(1100);
}

Deno.test("each opener can be built from its row, is counted, and is stored as no game", async () => {
  for (const { id } of OPENERS) {
    const game = await open("Openers", ENGLISH(`opener-${id}`));
    build(game, id);
    game.wait(1100);
    assertShows(game, "Built!", "Built 1 of 1.", "100%");
    assert.deepEqual([recordOf(game, `opener/${id}`), game.seen.saves], [{ successes: 1, streak: 1 }, []]);
  }
});

Deno.test("one key retries: the same bag after a miss, and a new one after a success", async () => {
  const game = await open("Openers", "TKI 3");
  miss(game);
  assertShows(game, "Not quite", "belongs elsewhere.");
  game.tap("KeyR");
  build(game, "tki", 0, 2);
  game.tap("KeyR");
  assertShows(game, "0 of 2");
  build(game, "tki");
  game.tap("KeyR");
  build(game, "tki", 1);
  game.tap("KeyR KeyR");
  build(game, "tki", 3);
  game.wait(1100);
  assert.deepEqual(recordOf(game, "opener/tki"), { misses: 2, successes: 3, streak: 3 });
  game.tap("Escape");
  assertShows(game, "Puzzles", "60%", "Built 3 of 5.");
});

Deno.test("the bubble gives a spin's keys, and says when an order leads nowhere", async () => {
  const game = await open("Openers", "TKI 3");
  build(game, "tki", 0, 6);
  if (game.shows("Swap with the hold")) game.tap("KeyC");
  assertShows(game, "T-spin Double", "Lower it all the way");
  game.tap("KeyC Space");
  game.wait(1100);
  assertShows(game, "Not quite");

  game.tap("KeyR KeyC");
  assertShows(game, "It cannot be finished from here. R Same bag again");
});

Deno.test("an outline lies where its piece comes to lie, at a desk and on a phone", async () => {
  for (const viewport of [undefined, UPRIGHT, SIDEWAYS]) {
    const game = await open("Openers", "DT Cannon", { viewport }), quads = () => quadsOf(game.picture().layers);
    const outlined = quads();
    game.tap("KeyH");
    const bare = new Set(quads().map(({ floats }) => floats.join()));
    build(game, "dt-cannon", 0, 7);
    game.wait(1000);
    const tiles = quads().filter(({ kind, floats }) => kind === QUAD.overlaid && !bare.has(floats.join()));
    const isOutlined = (tile: Point) =>
      outlined.some(({ x, y, floats }) =>
        !bare.has(floats.join()) && Math.hypot(x - tile.x, y - tile.y) < 3 * (viewport ? PIXEL_RATIO : 1)
      );
    assert.equal(tiles.filter(isOutlined).length, 7 * 4);
  }
});

Deno.test("with the outlines hidden nothing is given away, and the try counts as from memory", async () => {
  const game = await open("Openers", "DT Cannon"), quads = () => quadsOf(game.picture().layers).length;
  const outlined = quads();
  game.tap("KeyH");
  assert(quads() < outlined - 7 * 4 && !game.shows("Swap with the hold"));
  build(game, "dt-cannon");
  game.tap("KeyR");
  build(game, "dt-cannon", 1, 1);
  game.tap("KeyH KeyH KeyR");
  assert.deepEqual(recordOf(game, "opener-from-memory/dt-cannon"), { successes: 1 });
  game.tap("Escape");
  game.click("Back to the list");
  assertShows(game, "Built 1 of 2. From memory, 1 of 1.");
});

const { rules } = trainingGame(SEED, []), TARGETS = dealTargets(rules, DRILLS[0], createRandom(SEED, 4));

function hit(game: Pretend, target: number) {
  for (const { action, held } of keysToTarget(rules, TARGETS[target])) press(game, action, held);
  press(game, "hard");
}

Deno.test("the drill gives a missed piece again with the player's own keys, and counts first tries", async () => {
  const modern = { ...DEFAULT_SETTINGS.keys.modern, cw: ["KeyK", "KeyX"] };
  const settings = { ...DEFAULT_SETTINGS, keys: { ...DEFAULT_SETTINGS.keys, modern } };
  const game = await open("Finesse", "All pieces", { settings });
  game.tap("Space");
  assertShows(game, "Not there. Like this: K Turn right Hold to the right wall Space Drop");
  game.tap("ArrowLeft ArrowRight");
  hit(game, 0);
  assertShows(game, "4 presses, where 2 will do:", "0 OF 1");
  for (const target of [0, 1, 2, 3]) hit(game, target);
  assertShows(game, "STREAK 3 BEST STREAK 3 CLEAN: 3 OF 4 75%");
  assert(!game.shows("Like this") && game.seen.music);
  game.tap("KeyC");
  assertShows(game, "No hold here.", "STREAK 0 BEST STREAK 3");
  game.send({ kind: "close" });
  assert.deepEqual([recordOf(game, "drill/all"), game.seen.saves], [{ misses: 2, successes: 3, streak: 3 }, []]);
});

Deno.test("a direction that is still down from the last piece costs the next one nothing", async () => {
  const game = await open("Finesse", "All pieces");
  game.tap("KeyX");
  game.down("ArrowRight");
  game.wait(500);
  game.tap("Space");
  game.wait(300);
  game.up("ArrowRight");
  hit(game, 1);
  assertShows(game, "2 OF 2");
});

Deno.test("a gamepad is shown its own buttons, and a finger can work both trainers either way up", async () => {
  const pad = await open("Finesse", "All pieces");
  pad.push("Up");
  assertShows(pad, "Like this: B Turn right");
  pad.push("Start Up A");
  assertShows(pad, "Puzzles", "0%");

  for (const viewport of [UPRIGHT, SIDEWAYS]) {
    const drill = await open("Finesse", "All pieces", { viewport });
    fingersOn(drill).tap("Drop");
    assertShows(drill, "Like this: Turn right Hold to the right wall Drop");
    const game = await open("Openers", "DT Cannon", { viewport }), { tap } = fingersOn(game);
    tap("Hint", "Drop");
    game.wait(1100);
    tap("Show the outlines");
    assertShows(game, "0 of 1", "Swap with the hold");
  }
});
