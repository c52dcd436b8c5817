/** The Journey, from the title to the stars. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { STAGES } from "../../src/journey/gardens.ts";
import { shownText } from "../../src/scene/runs.ts";
import { ENGLISH } from "../../src/text/english.ts";
import type { Say } from "../../src/text/say.ts";
import { lose, memoryHistory, type Plan, type Pretend, startApp } from "../support/pretend_desktop.ts";

const wordsOn = (game: Pretend) => shownText(game.picture()).map(({ words }) => words);
const starsOf = (game: Pretend) => Object.fromEntries(game.history.achievements("stage/"));
const assertShows = (game: Pretend, ...all: string[]) =>
  all.forEach((words) => assert(wordsOn(game).join(" ").includes(words), `"${words}" is not in: ${wordsOn(game)}`));

const say: Say = (key, values, otherwise) => {
  assert(otherwise !== undefined || ENGLISH(key, values, "") !== "", `${key} is not in the catalogue`);
  return ENGLISH(key, values, otherwise);
};

/** With the first `passed` stages behind it. */
async function openMap(passed = 0, plan: Plan = {}) {
  const history = memoryHistory();
  for (const { id } of STAGES.slice(0, passed)) history.raise(`stage/${id}`, 1);
  const game = startApp({ newcomer: true, framesPerSecond: 2, history, say, ...plan });
  game.tap("Enter");
  while (wordsOn(game).length <= 2) {
    await sleep(1);
    game.wait(5);
  }
  return game;
}

/** Presses whatever key the coach shows: the words before its last. */
function obeyCoach(game: Pretend, press: Record<string, () => void>) {
  for (let looks = 0; looks < 60 && !game.shows("Map"); looks++) {
    press[wordsOn(game).at(-2) ?? ""]?.();
    game.wait(400);
  }
}

Deno.test("the Journey is first for a new player and for one under way, and else Play keeps its place", () => {
  const firstRow = (game: Pretend) => wordsOn(game).find((words) => words === "Journey" || words === "Play");
  const history = memoryHistory(), title = () => startApp({ newcomer: true, history });
  assert.equal(firstRow(title()), "Journey");
  lose(startApp({ mode: "fruit", history }));
  assert.deepEqual([firstRow(title()), title().shows("Journey")], ["Play", true]);
  history.raise("stage/first-pick", 1);
  assert.equal(firstRow(title()), "Journey");
});

Deno.test("the first stage is won by pressing the player's own keys as they are shown", async () => {
  const flat = { ...DEFAULT_SETTINGS.keys.flat, left: ["KeyJ"], right: ["KeyL"], hard: ["KeyK"] };
  const game = await openMap(0, { settings: { ...DEFAULT_SETTINGS, keys: { ...DEFAULT_SETTINGS.keys, flat } } });
  assertShows(game, "Apple Lane", "1. First pick", "Pick 14 fruit");
  game.tap("Enter Enter");
  assertShows(game, "STILL TO PICK 14", "K Drop it");
  game.tap("KeyK");
  game.wait(500);
  assertShows(game, "STILL TO PICK 11", "PIECES LEFT 14", "J Move left");
  obeyCoach(game, Object.fromEntries([..."JKL"].map((letter) => [letter, () => game.tap(`Key${letter}`)])));
  game.wait(3000);
  assertShows(game, "Perfect!", "With 3 pieces");
  assert.deepEqual([starsOf(game), game.seen.saves, game.app.needsFrame()], [{ "stage/first-pick": 3 }, [], false]);
  assert.equal(game.seen.cues.at(-1)!.name, "record");
  game.tap("Escape");
  assertShows(game, "3/36", "2. A good turn");
});

Deno.test("on a gamepad the coach shows buttons, and in 3D only turns that a gamepad has", async () => {
  const game = await openMap(50);
  game.push("A A");
  const buttons = ["A", "B", "X", "Y"].map((button) => [button, () => game.push(button)]);
  assertShows(game, "Lay the square flat.");
  const [, turn] = buttons.find(([button]) => wordsOn(game).at(-2) === button)! as [string, () => void];
  turn();
  assert.match(wordsOn(game).at(-1)!, /^(Move|Drop)/);
});

Deno.test("stars are stored the moment they are earned, and a worse game takes none away", async () => {
  const game = await openMap(3);
  game.tap("Enter Enter ArrowLeft ArrowLeft ArrowLeft Space");
  game.wait(700);
  assert.equal(starsOf(game)["stage/dominoes"], 3);
  game.tap("KeyR ArrowRight ArrowRight ArrowRight ArrowRight Space");
  game.wait(300);
  game.tap("ArrowLeft ArrowLeft ArrowLeft Space");
  game.wait(2000);
  assertShows(game, "Well done!", "For another star: with one piece");
  assert.equal(starsOf(game)["stage/dominoes"], 3);
});

Deno.test("a failed stage gives its hint, and offers a guide, a solution and the way past", async () => {
  const game = await openMap(STAGES.findIndex(({ id }) => id === "pinwheel"));
  game.tap("Enter Enter");
  assert(!game.shows("Drop it"));
  while (!game.shows("Map")) {
    game.tap("Space");
    game.wait(600);
  }
  assertShows(game, ENGLISH("stage-pinwheel.hint"), "Left in the well:", "Skip to the next stage");
  assert.equal(starsOf(game)["stage/pinwheel"], undefined);
  game.click("Show a solution");
  game.tap("Tab");
  assert(game.shows("Speed") && !game.shows("Take over"));
  game.tap("Escape");
  game.click("Guide my first moves");
  assert.match(wordsOn(game).at(-1)!, /^(Move|Turn|Drop)/);
});

Deno.test("a rival has a name and words of its own, and plays", async () => {
  const game = await openMap(11);
  game.tap("Enter");
  assertShows(game, "Beat Pip", "looking at a cloud");
  game.tap("Enter");
  assertShows(game, "RIVAL'S ROOM 10");
  for (let waits = 0; waits < 300 && !game.shows("Map"); waits++) game.wait(1000);
  assert.match(wordsOn(game).join(" "), /That was fun!|I must tell the cloud/);
});

Deno.test("a shut stage does not start, and every garden's first does", async () => {
  const game = await openMap();
  game.tap("ArrowRight ArrowRight Enter");
  assertShows(game, "Pass either of the two stages");
  game.click("Moonlit Terraces");
  game.click("50");
  assertShows(game, "Weathervane", "Start");
  game.tap("Enter Escape");
  game.click("Map");
  game.tap("ArrowUp");
  assertShows(game, "37. ");
  game.tap("Escape");
  assertShows(game, "Puzzles");
});

Deno.test("every stage can be drawn on the map, on its card and in play", async () => {
  const game = await openMap(STAGES.length);
  for (const { id } of STAGES) {
    for (const keys of ["Enter", "Enter", "Escape ArrowUp ArrowUp Enter"]) {
      game.tap(keys);
      assert(wordsOn(game).length > 5, id);
    }
    assertShows(game, `. ${ENGLISH(`stage-${id}`)}`);
    game.tap("ArrowRight");
  }
});

Deno.test("a stage counts in the profile, and its pause card gives the hint", async () => {
  const game = await openMap(3);
  game.tap("Enter Enter Escape");
  game.click("Give me a hint");
  assertShows(game, ENGLISH("stage-dominoes.hint"), "Guide my first moves");
  game.tap("Enter ArrowLeft ArrowLeft ArrowLeft Space");
  game.wait(2000);
  const totals = game.history.achievements("total/");
  assert.deepEqual([totals.get("total/games"), totals.get("total/chain")], [1, 3]);
});

Deno.test("the coach says once why a turn was refused", async () => {
  const game = await openMap(1), noRoom = ENGLISH("coach-no-room");
  game.tap(`Enter Enter KeyZ${" ArrowLeft".repeat(3)} KeyZ`);
  assertShows(game, noRoom);
  game.wait(3000);
  game.tap("KeyZ");
  assert(!wordsOn(game).join(" ").includes(noRoom));
});

Deno.test("a stage that goes by height shows the stack, and when the next stones come", async () => {
  const game = await openMap(9);
  game.tap("Enter Enter Space");
  game.wait(500);
  assert.match(wordsOn(game).join(" "), /IF NEVER OVER \d+ STACK NOW \d STONES AFTER 3 more/);
});
