/** Random keys, clicks, gamepads, resizes and changes of focus through the whole app: no crash and no dead end. */
import assert from "node:assert/strict";
import { MAPPED_BUTTONS } from "../../src/app/controls/gamepads.ts";
import { loadEditor } from "../../src/app/screens/editor/loading.ts";
import { loadJourney } from "../../src/app/screens/journey/loading.ts";
import { MODES } from "../../src/modes/list.ts";
import { CODE_OF_KEY } from "../../src/platform/shared/glfw_keys.ts";
import { below, createRandom, pick, type Random, roll } from "../../src/sim/random.ts";
import { padWith, type Pretend, startApp } from "../../tests/support/pretend_desktop.ts";
import { quadsOf } from "../../tests/support/scene_text.ts";
import type { Part } from "./part.ts";

const EVENTS = 250;
const ANY_KEY = [...CODE_OF_KEY.values()];
const USEFUL_KEYS = "Enter Enter Enter ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight Escape Tab KeyU KeyH KeyR"
  .split(" ");
/** Words that tell each screen apart, to count how far the events reach. */
const LANDMARKS = [
  "Paused",
  "Records",
  "Settings",
  "TOP TEN",
  "Take over",
  "KEYS HELD",
  "How to play",
  "Try again",
  "Try it",
  "Apple Lane",
];

await loadJourney();
await loadEditor();

function act(game: Pretend, random: Random): void {
  const at = { x: below(random, 900) - 50, y: below(random, 700) - 50 }, tilt = (): number => roll(random) * 2 - 1;
  const acts = [
    ...Array<() => void>(14).fill(() => game.tap(pick(random, USEFUL_KEYS))),
    () => game.tap(Array(30).fill("Space").join(" ")),
    () => game.send({ kind: "key", code: pick(random, ANY_KEY), down: roll(random) < 0.4 }),
    () =>
      game.send({ kind: "text", character: String.fromCodePoint(pick(random, [0x41, 0x20, 0x436, 0x4e2d, 0x1f350])) }),
    () => game.clickAt(at),
    () => game.clickAt(at),
    () => game.send({ kind: "pointer", at }),
    () => game.send({ kind: "button", down: roll(random) < 0.5 }),
    () => game.send({ kind: "wheel", steps: tilt() * 3 }),
    () =>
      game.pads(
        ...Array.from({ length: below(random, 4) }, () =>
          padWith([pick(random, MAPPED_BUTTONS)], Array.from({ length: 6 }, tilt))),
      ),
    () => game.send({ kind: "focus", focused: roll(random) < 0.7 }),
    () =>
      game.send({
        kind: "resize",
        ...pick(random, [{ width: 800, height: 600 }, { width: at.x + 50, height: at.y + 50 }]),
      }),
    () => game.wait(below(random, 3500)),
    () => game.stall(below(random, 3000)),
  ];
  pick(random, acts)();
}

/** Esc leads back to the title, except that in a game it pauses, and the pause menu has the way out. */
function findWayOut(game: Pretend): void {
  game.pads();
  for (const focused of [false, true]) game.send({ kind: "focus", focused });
  game.send({ kind: "resize", width: 800, height: 600 });
  for (let tries = 0; !game.shows("Falling fruit"); tries++) {
    assert(tries < 12, "there is no way back to the title");
    if (game.shows("Resume")) game.click(["Other games", "Map", "Puzzles"].find(game.shows)!);
    else game.tap("Escape");
    game.wait(1100);
  }
}

export const PART: Part<number> = {
  cases: (games) => Math.ceil(games / 2000),
  draw: (seed) => seed,
  check(seed): string[] {
    const random = createRandom(seed, 0), reached = new Set<string>();
    let game = startApp({ mode: seed % 2 ? pick(random, MODES).id : undefined, seed, framesPerSecond: 4 });
    for (let i = 0; i < EVENTS; i++) {
      act(game, random);
      if (game.app.isOver()) {
        game = startApp({ history: game.history, settings: game.seen.settings, framesPerSecond: 4 });
      }
      assert(
        quadsOf(game.picture().layers).every(({ floats }) => floats.every(Number.isFinite)),
        "a quad is not a number",
      );
      if (i % 10 === 0) LANDMARKS.filter(game.shows).forEach((words) => reached.add(words));
    }
    findWayOut(game);
    return [...reached];
  },
};
