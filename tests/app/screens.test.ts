import assert from "node:assert/strict";
import type { History } from "../../src/app/history.ts";
import { FRUIT } from "../../src/modes/fruit.ts";
import { readGame } from "../../src/record/read.ts";
import { rgb } from "../../src/scene/colour.ts";
import { DUSK } from "../../src/view/themes/dusk.ts";
import { lose, memoryHistory, type Pretend, startApp } from "../support/pretend_desktop.ts";
import { layersOf, quadsOf } from "../support/scene_text.ts";
import { tour } from "../support/tour.ts";

Deno.test("going back returns to the row that was left, at any depth", () => {
  const game = startApp();
  game.tap("ArrowUp ArrowUp Enter ArrowUp Enter ArrowDown ArrowDown Enter");
  assert(game.shows("Keys: 3D"));
  game.tap("Escape Enter");
  assert(game.shows("Keys: 3D"));
  game.tap("Escape Escape Escape Enter");
  assert(game.shows("Effects"));

  const paused = startApp({ mode: "classic" });
  paused.tap("Escape ArrowDown ArrowDown Enter Escape Enter");
  assert(paused.shows("Effects"));
});

Deno.test("the title keeps its row when Continue comes and goes", () => {
  const game = startApp();
  game.tap("ArrowDown ArrowDown ArrowDown Enter Enter Enter Escape ArrowUp ArrowUp Enter Escape Escape");
  game.tap("ArrowUp ArrowUp ArrowUp Enter Enter Space Escape");
  game.click("Other games");
  game.tap("Escape ArrowDown Enter");
  assert(game.shows("Your game carries on in"));
});

Deno.test("drawing any screen asks nothing of the history, and drawing it again gives the same picture", () => {
  const stored = memoryHistory();
  let drawing = false;
  const guarded = Object.entries(stored).map(([name, call]) => [name, (...given: unknown[]) => {
    assert(!drawing, `drawing called ${name}`);
    return call(...given);
  }]);
  let screens = 0;
  tour({ history: Object.fromEntries(guarded) as History }, ({ app }: Pretend) => {
    const wakeMs = app.wakeMs();
    drawing = true;
    const [first, second] = [app.draw(), app.draw()].map(layersOf);
    drawing = false;
    assert.deepEqual([second, app.wakeMs()], [first, wakeMs]);
    screens++;
  });
  assert(screens > 25);
});

Deno.test("text under an opaque card is not shown, though text beside it is", () => {
  const game = startApp({ mode: "fruit" });
  game.tap("KeyP");
  assert(game.shows("Paused") && game.shows("SCORE"));
  game.tap("KeyP");
  lose(game);
  assert(game.shows("Game over") && !game.shows("NEXT") && !game.shows("Turn left"));
});

Deno.test("every screen takes its colours from the theme that the app is given", () => {
  const repaint = (value: unknown): unknown =>
    Array.isArray(value)
      ? rgb(0x010203)
      : typeof value !== "object"
      ? value
      : Object.fromEntries(Object.entries(value!).map(([name, part]) => [name, repaint(part)]));
  const dusks = [DUSK.ink, DUSK.quietInk, DUSK.darkInk, DUSK.accent, DUSK.panel, DUSK.wood.light, DUSK.well.top].map(
    String,
  );
  tour({ theme: repaint(DUSK) as typeof DUSK }, (game) => {
    const layers = layersOf(game.picture());
    assert(!quadsOf(layers).some(({ floats }) => dusks.includes(String(floats.slice(8, 12)))));
    assert(layers.every((layer) => layer.kind !== "sky" || layer.colours.every(([red]) => red === 1 / 255)));
  });
});

Deno.test("a pointer that rests over a row at launch leaves the selection alone, until it moves", () => {
  for (const [moves, expected] of [[0, "Choose a game"], [1, "Effects"]] as const) {
    const game = startApp();
    for (const x of [400, 400, 400 + moves]) game.send({ kind: "pointer", at: { x, y: 473 } });
    game.tap("Enter");
    assert(game.shows(expected));
  }
});

Deno.test("the footer says what Enter does on the row that is selected", () => {
  const game = startApp();
  game.tap("Enter ArrowRight");
  assert(game.shows("Enter Play"));
  game.tap("ArrowDown");
  assert(game.shows("Enter Open") && !game.shows("Enter Play"));
});

Deno.test("no screen invites typing before the field is open, and the name is there next time", () => {
  const game = startApp({ mode: "fruit" });
  lose(game);
  assert(game.shows("Press Enter to add a name") && !game.shows("Type"));
  game.tap("Enter");
  assert(game.shows("Type your name"));
  for (const character of "mary") game.send({ kind: "text", character });
  game.tap("Enter KeyQ");
  const later = startApp({ mode: "fruit", settings: game.seen.settings });
  lose(later);
  assert(later.shows("mary") && later.shows("Press Enter to change the name"));
});

Deno.test("the pause menu says that a game is saved only while it is, and calls a full disk full", () => {
  let isFull = true, trouble: "full" | undefined;
  const store = () => void (trouble = isFull ? "full" : undefined);
  const game = startApp({
    mode: "fruit",
    history: { ...memoryHistory(), save: store, retry: store, trouble: () => trouble },
  });
  game.tap("Space KeyP");
  game.wait(30_000);
  assert(game.shows("Not saved: the disk is full") && !game.shows("saved so far"));
  isFull = false;
  game.wait(1000);
  assert(game.shows("Fruit, saved so far"));
});

Deno.test("Continue counts down over the stack, with the piece and the previews hidden", () => {
  const first = startApp({ file: { mode: "classic", players: [{ board: ["#######..."] }] } });
  first.wait(10);
  first.close();
  const game = startApp({ history: first.history });
  game.click("Continue");
  assert.equal(quadsOf(game.picture().layers).filter(({ kind }) => kind === 1).length, 7);
});

Deno.test("watching an old unfinished game does not make it the one to continue", () => {
  const history = memoryHistory();
  for (const mode of ["fruit", "classic"]) {
    const earlier = startApp({ mode, history });
    earlier.tap("Space");
    earlier.close();
  }
  const game = startApp({ history }), before = history.games(FRUIT, "{}");
  game.click("Records");
  game.tap("ArrowDown");
  game.tap("Enter ArrowRight ArrowDown ArrowDown Enter");
  game.click("Watch");
  game.tap("Escape Escape Escape Escape");
  assert(game.shows("Continue Classic"));
  assert.deepEqual(history.games(FRUIT, "{}"), before);
});

Deno.test("games from a given seed have a table of their own, through restarts too", () => {
  const game = startApp({ mode: "fruit", seed: 7 });
  lose(game);
  game.tap("KeyR");
  lose(game);
  assert.deepEqual(["{}", '{"seed":7}'].map((variant) => game.history.top(FRUIT, variant).length), [0, 2]);
  const later = startApp({ history: game.history });
  later.click("Records");
  later.tap("ArrowDown");
  assert(later.shows("Seed: 7"));
});

Deno.test("the records reach every game, a hundred at a time", () => {
  const history = memoryHistory(), saved = { game: readGame({ mode: "fruit" }), details: {} };
  for (let score = 1001; score <= 1150; score++) {
    const entry = {
      mode: "fruit",
      variant: "{}",
      name: "",
      status: "over",
      ranked: true,
      lines: 0,
      level: 1,
      ms: 0,
    } as const;
    history.save({ ...entry, id: history.newId(), score }, saved);
  }
  const game = startApp({ history });
  game.click("Records");
  game.tap("ArrowDown");
  game.tap("Enter ArrowRight ArrowUp");
  assert(game.shows("1,051") && game.shows("Older games"));
  game.tap("Enter");
  assert(game.shows("1,001") && !game.shows("Older games"));
});
