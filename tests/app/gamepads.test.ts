import assert from "node:assert/strict";
import { padWith, type Pretend, startApp } from "../support/pretend_desktop.ts";

const inputsOf = (game: Pretend) =>
  game.close().game.inputs.map(({ seat, action, down }) => `${seat}${down ? "+" : "-"}${action}`);

Deno.test("a gamepad alone gets through every screen", () => {
  const game = startApp();
  const route = [
    ["Down Down Down A", "Three in a row"],
    ["A A Start", "Paused"],
    ["Up Up A", "Puzzles"],
    ["B B Down Down A Down", "Top ten"],
    ["B Down A Up A A", "KEYS HELD"],
    ["B B B Down Down A Right Down A", "How to play Fruit"],
    ["A Start", "Paused"],
    ["B", "Start Pause"],
  ];
  for (const [buttons, words] of route) {
    game.push(buttons);
    assert(game.shows(words), `${buttons}: ${words}`);
  }
  while (game.seen.saves.at(-1)?.entry.status !== "over") game.push("Up");
  game.wait(1100);
  game.push("A Right Up Right A Down A");
  assert(game.shows("Take over"));
  game.wait(500);
  assert.equal(game.seen.settings.player.name, "BA");
});

Deno.test("each player has a gamepad, and keeps it when the other's is unplugged", () => {
  const game = startApp({ mode: "versus" });
  game.pads(padWith(["A"]), padWith(["B"]));
  game.wait(5);
  game.send({ kind: "pads", pads: new Map([[1, padWith()]]) });
  game.tap("KeyP");
  game.send({ kind: "pads", pads: new Map([[1, padWith(["Up"])]]) });
  game.wait(5);
  assert.deepEqual(inputsOf(game), ["0+ccw", "1+cw", "0-ccw", "1-cw", "1+hard"]);
});

Deno.test("unplugging releases the buttons and pauses, and plugging in again carries on", () => {
  const game = startApp({ mode: "classic" });
  game.pads(padWith(["Down"]));
  game.wait(20);
  game.pads();
  assert(game.shows("Paused"));
  game.push("Start Left");
  assert.deepEqual(inputsOf(game), ["0+soft", "0-soft", "0+left", "0-left"]);
});

Deno.test("a stick has a dead zone, does not chatter at its edge, and points one way at a time", () => {
  const game = startApp({ mode: "classic" });
  for (const [x, y] of [[0.3, 0.3], [0.6, 0], [0.5, 0], [0.8, 0.6], [0.2, 0]]) {
    game.pads(padWith([], [x, y, 0, 0, -1, -1]));
    game.wait(10);
  }
  assert.deepEqual(inputsOf(game), ["0+right", "0-right"]);
});

Deno.test("the right stick orbits a 3D camera once it is past its dead zone", () => {
  const eyeAfter = (tilt: number) => {
    const game = startApp({ mode: "box" });
    for (let ms = 0; ms < 500; ms += 10) {
      game.pads(padWith([], [0, 0, tilt, 0, -1, -1]));
      game.wait(10);
    }
    return game.picture().layers.find((layer) => layer.kind === "solids")!.eye;
  };
  assert.deepEqual(eyeAfter(0.15), eyeAfter(0));
  assert(eyeAfter(1)[0] > eyeAfter(0)[0] + 5);
});

Deno.test("a gamepad does nothing while another window has the focus", () => {
  const game = startApp({ mode: "classic" });
  game.send({ kind: "focus", focused: false });
  game.push("Start Up");
  assert(game.shows("Paused"));
});
