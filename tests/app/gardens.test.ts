import assert from "node:assert/strict";
import { type Pretend, startApp } from "../support/pretend_desktop.ts";
import { layersOf } from "../support/scene_text.ts";

const skyOf = (game: Pretend) => layersOf(game.picture()).find((layer) => layer.kind === "sky")!;

Deno.test("each kind of game has its own land, sky and tune", () => {
  const games = ["fruit", "harvest", "classic", "sprint", "box"].map((mode) => startApp({ mode }));
  const count = (read: (game: Pretend) => unknown) => new Set(games.map((game) => JSON.stringify(read(game)))).size;
  assert.deepEqual(
    [
      count((game) => skyOf(game).landscape),
      count((game) => skyOf(game).colours),
      count(({ seen }) => seen.music!.tune),
    ],
    [5, 5, 5],
  );
});

Deno.test("the sky moves on with the level, and then stays", () => {
  const skies = [1, 2, 15, 20].map((level) => JSON.stringify(skyOf(startApp({ mode: "fruit", options: { level } }))));
  assert.deepEqual(skies.map((sky) => skies.indexOf(sky)), [0, 1, 2, 2]);
});

Deno.test("the menus have a tune, but not without the focus, nor over a paused game", () => {
  const game = startApp(), tune = () => (game.wait(20), game.seen.music?.tune);
  assert.equal(tune(), "gate");
  game.send({ kind: "focus", focused: false });
  assert.equal(tune(), undefined);
  game.send({ kind: "focus", focused: true });
  game.tap("Enter Enter");
  assert.equal(tune(), "ladder");
  game.tap("Escape");
  assert.equal(tune(), undefined);
});
