import assert from "node:assert/strict";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { MODES } from "../../src/modes/list.ts";
import { VERSUS } from "../../src/modes/versus.ts";
import { PUZZLES } from "../../src/record/puzzle_list.ts";
import { shownText } from "../../src/scene/runs.ts";
import type { Viewport } from "../../src/scene/scene.ts";
import { fingersOn, phone, PIXEL_RATIO, SIDEWAYS, UPRIGHT } from "../support/fingers.ts";
import { lose, type Plan, type Pretend, startApp } from "../support/pretend_desktop.ts";
import { pretendOnline } from "../support/pretend_online.ts";
import { botOf } from "../support/pretend_room.ts";
import { tour } from "../support/tour.ts";

function start(plan: Plan = {}) {
  const game = startApp({ viewport: UPRIGHT, framesPerSecond: 1, ...plan });
  return { game, ...fingersOn(game) };
}

Deno.test("taps choose a mode and change its options both ways, and Back leaves at once", () => {
  const { game, tap, placeOf } = start();
  tap("Play", "Classic");
  const { y } = placeOf("Starting level"), lower = { x: 218, y }, raise = { x: 348, y };
  tap(raise, raise, raise, lower, "Starting level", "Back");
  assert(game.shows("Records"));
  tap("Play", "Play Classic", "Drop");
  assert.equal(game.close().player.level, 3);
});

Deno.test("a drag scrolls a list and chooses nothing, and the list survives the phone being turned", () => {
  const { game, tap, drag } = start({ viewport: SIDEWAYS });
  tap("Play");
  assert(!game.shows("Versus"));
  drag("Box", 0, -400);
  assert(game.shows("Versus") && game.shows("Play Fruit"));
  tap("Versus");
  game.send({ kind: "resize", ...UPRIGHT });
  assert(game.shows("Play Versus") && game.shows("Bot 2"));
  tap("Fruit");
  assert(game.shows("Play Fruit"));
});

Deno.test("a name comes from the system's keyboard, which is wanted only while its field is open", () => {
  const { game, tap } = start({ mode: "fruit" });
  lose(game);
  assert.equal(game.app.field(), undefined);
  tap("Add a name");
  const { text, longest } = game.app.field()!;
  assert.equal(text, "");
  game.send({ kind: "typed", text: "x".repeat(1000) });
  assert.equal(game.app.field()!.text.length, longest);
  game.send({ kind: "typed", text: "Zoë\n" });
  tap("Keep it");
  assert.equal(game.app.field(), undefined);
  assert.equal(game.history.top(game.stored().game.mode, game.stored().entry.variant)[0].name, "Zoë");
});

Deno.test("a replay is paused, scrubbed and left by touch", () => {
  const { game, tap, drag } = start({ mode: "fruit" });
  game.wait(10_000);
  lose(game);
  tap("Watch the replay", "Pause");
  drag({ x: 100, y: 28 }, -80, 0);
  assert(game.shows("0:00.0") && game.shows("Paused"));
  tap("Back");
  assert(game.shows("Game over"));
});

Deno.test("a phone joins a room by its code, closes a card by its cross, and plays", () => {
  const room = pretendOnline(), ann = room.enter("Ann"), ben = room.openApp("Ben", { viewport: UPRIGHT, nearby: true });
  const { tap, placeOf } = fingersOn(ben);
  tap("Online", "Join a game");
  ben.send({ kind: "typed", text: "cfhj-kl23" });
  ben.tap("Enter");
  ben.wait(500);
  tap("Say something");
  tap({ x: 333, y: placeOf("Everyone in the room").y - 46 }, "I'm ready");
  ann.tap("Enter");
  ann.wait(3500);
  tap("Drop");
  assert(!ben.shows("Drag to move") && ben.shows("Ann"));
  tap({ x: 354, y: 36 });
  assert(ben.shows("Back to the round"));
});

/** Eight in a room, from the lobby until this one is out. */
function crowdedRoom(viewport: Viewport, rules: string, look: (game: Pretend) => void) {
  const room = pretendOnline({ seats: 8, options: { rules, rounds: 1 } }),
    game = room.enter("Wolfgang Amadeus", { viewport });
  const others = Array.from({ length: 7 }, () => room.join({ sourceFor: botOf(1) }));
  game.wait(500);
  look(game);
  for (const other of others) other.client.ready(true);
  game.tap("Enter");
  for (const ms of [1000, 2600]) {
    game.wait(ms);
    look(game);
  }
  while (!game.shows("Out")) game.tap("Space");
  look(game);
}

const SMALLEST_TEXT = 10.5;
const PHONES = {
  upright: UPRIGHT,
  sideways: SIDEWAYS,
  "upright, with a notch and a browser's bars": phone(390, 700, { top: 20, bottom: 34 }),
};

for (const [name, viewport] of Object.entries(PHONES)) {
  Deno.test(`${name}, all text is in the safe area, large enough, clear of other text, and names no key`, () => {
    const faults = new Set<string>(), { top, right, bottom, left } = viewport.touch!.insets;
    function look(game: Pretend) {
      const scene = game.picture(), runs = shownText(scene);
      // A card may hide part of a line that is under it.
      const card = scene.runs.findLastIndex((run) => "covers" in run),
        firstOnCard = card < 0 ? 0 : runs.length - (scene.runs.length - card - 1);
      for (const [i, { words, box: { x, y, width, height } }] of runs.entries()) {
        const isOut = x < left || y < top || x + width > viewport.width - right ||
          y + height > viewport.height - bottom;
        if (isOut) faults.add(`off screen: ${words}`);
        if (height < SMALLEST_TEXT * PIXEL_RATIO) faults.add(`${height / PIXEL_RATIO} high: ${words}`);
        if (/\b(Enter|Esc|Tab|mouse|Arrows)\b/.test(words) && !game.shows("Keys:")) faults.add(`keys: ${words}`);
        const over = runs.slice(i < firstOnCard ? 0 : firstOnCard, i).find(({ words: other, box }) =>
          other !== words && box.x < x + width && x < box.x + box.width &&
          Math.abs(box.y + box.height / 2 - y - height / 2) < height / 2
        );
        if (over) faults.add(`${words} is over ${over.words}`);
      }
    }
    tour({ viewport, settings: changed(DEFAULT_SETTINGS, "seats", { versus: ["keys", "bot1", "bot1"] }) }, look);
    for (const { id } of MODES.filter((mode) => mode !== VERSUS)) look(start({ viewport, mode: id }).game);
    for (const { game: play } of PUZZLES) look(start({ viewport, play }).game);
    for (const rules of ["modern", "box"]) crowdedRoom(viewport, rules, look);
    assert.deepEqual([...faults], []);
  });
}
