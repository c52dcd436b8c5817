import assert from "node:assert/strict";
import { DEFAULT_KEYS } from "../../src/app/controls/default_keys.ts";
import { schemesBeside } from "../../src/app/settings/rebind.ts";
import type { Scheme } from "../../src/app/controls/default_keys.ts";
import { type Pretend, startApp } from "../support/pretend_desktop.ts";

const T_AT_TOP = { mode: "classic", players: [{ queue: [{ shape: "T", at: [4, 19] }, { shape: "T", at: [4, 19] }] }] };

const pivot = (game: Pretend) => game.close().player.piece!.cells[2];
const presses = (game: Pretend) => game.close().game.inputs.filter((input) => input.down).map((input) => input.action);

Deno.test("the arrows, Z, X and Space steer a flat piece", () => {
  const game = startApp({ mode: "fruit" });
  game.tap("ArrowLeft ArrowRight ArrowUp KeyZ KeyX ArrowDown Space");
  assert.deepEqual(presses(game), ["left", "right", "ccw", "ccw", "cw", "soft", "hard"]);
});

Deno.test("under modern rules Up turns clockwise, A flips, and C and only the left Shift hold", () => {
  const game = startApp({ mode: "sprint" });
  game.tap("ArrowUp KeyZ KeyA KeyC ShiftLeft ShiftRight");
  assert.deepEqual(presses(game), ["cw", "ccw", "flip", "hold", "hold"]);
});

Deno.test("a key held while the window loses focus is let go, and the game waits", () => {
  const game = startApp({ file: T_AT_TOP });
  game.down("ArrowDown");
  game.wait(10);
  game.send({ kind: "focus", focused: false });
  game.wait(5000);
  game.send({ kind: "focus", focused: true });
  assert(game.shows("Paused"));
  game.tap("KeyP");
  game.wait(900);
  assert.deepEqual(pivot(game), [4, 17]); // One row for the press, and one at normal speed.
});

Deno.test("nothing pressed before play begins or resumes locks a piece", () => {
  const game = startApp();
  game.tap("Enter");
  game.down("Space", "Enter");
  game.down("Space"); // The system's repeat.
  game.wait(50);
  game.tap("KeyP");
  game.up("Space", "Enter");
  game.down("Space");
  game.tap("KeyP");
  game.down("Space");
  game.wait(50);
  assert.equal(game.close().player.pieces, 0);
});

Deno.test("a direction held through a countdown acts from the first tick, with its repeat charged", () => {
  const game = startApp();
  game.tap("Enter ArrowUp Enter");
  game.down("KeyD", "Space", "KeyW");
  game.wait(3000 + 70);
  const { game: { inputs }, state: { players } } = game.close();
  assert.deepEqual(inputs.filter(({ down }) => down).map(({ ms, action }) => [ms, action]), [[1, "right"], [
    1,
    "charge",
  ]]);
  assert.equal(players[0].piece!.cells[0][0] - players[1].piece!.cells[0][0], 3);
});

Deno.test("a direction held across a restart, or pressed during a pause, acts as play begins", () => {
  for (const keys of [["ArrowLeft", "KeyR"], ["KeyP", "ArrowLeft", "Escape"]]) {
    const game = startApp({ mode: "marathon" });
    game.down(...keys);
    game.wait(140);
    assert.equal(Math.min(...game.close().player.piece!.cells.map(([x]) => x)), 0);
  }
});

Deno.test("keys pressed with Alt are the desktop's, not the game's", () => {
  const game = startApp({ mode: "classic" });
  game.down("AltLeft");
  game.tap("Space Tab ArrowLeft");
  game.up("AltLeft");
  game.tap("ArrowRight");
  assert.deepEqual(presses(game), ["right"]);
});

Deno.test("tapping Left does not kill a held Right", () => {
  const game = startApp({ file: T_AT_TOP });
  game.down("ArrowRight");
  game.wait(400);
  game.down("ArrowLeft");
  game.wait(30);
  game.up("ArrowLeft");
  game.wait(60);
  assert.equal(pivot(game)[0], 8);
});

for (const [code, action] of [["ArrowUp", "ccw"], ["Space", "hard"]]) {
  Deno.test(`the system's repeat of ${code} for two seconds is one press`, () => {
    const game = startApp({ mode: "classic" });
    for (let ms = 0; ms < 2000; ms += 30) {
      game.down(code);
      game.wait(30);
    }
    assert.deepEqual(presses(game), [action]);
  });
}

Deno.test("keys work under Shift, Caps Lock and Num Lock, and each Shift is its own key", () => {
  const game = startApp({ mode: "versus", options: { rules: "modern" } });
  game.tap("CapsLock NumLock");
  game.down("ShiftLeft", "ShiftRight");
  game.up("ShiftLeft");
  game.tap("KeyA ArrowLeft");
  const inputs = game.close().game.inputs.map(({ seat, action, down }) => `${seat}${down ? "+" : "-"}${action}`);
  assert.deepEqual(inputs, ["0+hold", "0-hold", "0+left", "1+hold", "0-left", "1+left", "1-left"]);
});

Deno.test("two keys for one action each count as a press", () => {
  const game = startApp({ mode: "classic" });
  game.down("ArrowUp");
  game.tap("KeyZ");
  assert.deepEqual(presses(game), ["ccw", "ccw"]);
});

const FRENCH = { KeyQ: "a", KeyA: "q", KeyW: "z", KeyZ: "w", KeyM: ",", Semicolon: "m" };
const RUSSIAN = Object.fromEntries(
  [..."QWERTYUIOPASDFGHJKLZXCVBNM"].map((us, i) => [`Key${us}`, "йцукенгшщзфывапролдячсмить"[i]]),
);

for (
  const [name, layout, label, quit] of [
    ["German", { KeyZ: "y", KeyY: "z" }, "Y", "KeyQ"],
    ["French", FRENCH, "W", "KeyA"],
    ["Russian", RUSSIAN, "Я", "KeyQ"],
  ] as const
) {
  Deno.test(`on a ${name} keyboard game keys keep their place, the help shows their labels, and Q goes by its letter`, () => {
    const game = startApp({ mode: "classic", layout });
    assert(game.shows(`${label} Turn left`));
    game.tap(`KeyZ ${quit}`);
    assert(game.app.isOver());
    assert.equal(game.stored().game.inputs[0].action, "ccw");
  });
}

Deno.test("where Q's key is a game key, the game key wins", () => {
  const game = startApp({ mode: "sprint", layout: FRENCH });
  game.down("KeyA");
  game.wait(1000);
  assert(!game.app.isOver());
  assert.deepEqual(presses(game), ["flip"]);
});

for (const mode of ["box", "marathon", "versus"]) {
  Deno.test(`in ${mode} Q must be held for half a second, with a hint`, () => {
    const game = startApp({ mode });
    game.tap("KeyQ");
    game.wait(1000);
    game.down("KeyQ");
    game.wait(490);
    assert(game.shows("Hold Q to quit") && !game.app.isOver());
    game.wait(20);
    assert(game.app.isOver());
  });
}

Deno.test("R gives a new game at once, but in versus must be held", () => {
  const solo = startApp({ mode: "marathon" });
  solo.tap("Space KeyR");
  assert.equal(solo.close().player.pieces, 0);

  const versus = startApp({ mode: "versus" });
  versus.tap("Space KeyR KeyP");
  assert.equal(versus.stored().player.pieces, 1);
  versus.down("KeyR");
  versus.wait(4000);
  assert.equal(versus.close().player.pieces, 0);
});

Deno.test("no two default controls in one game share a key, nor take a key that works everywhere", () => {
  for (const scheme of Object.keys(DEFAULT_KEYS).filter((name) => name !== "general") as Scheme[]) {
    const codes = schemesBeside(scheme).flatMap((beside) => Object.values(DEFAULT_KEYS[beside]).flat());
    codes.push("KeyP", "KeyR", "KeyQ", "KeyM", ...scheme.match(/Left|Right/) ? [] : ["KeyU", "KeyI", "KeyH"]);
    assert.equal(new Set(codes).size, codes.length, scheme);
  }
});
