/** The real game in a real window, with real key presses. What it stores on quitting shows what it heard. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { playInWindow } from "../../scripts/soak/window.ts";
import { openDesktop, until } from "./support/desktop.ts";
import { decode, openGame, pressesOf, ROOT, START } from "./support/game_window.ts";
import { testOnLinux } from "./support/linux.ts";

const changes = (a: Uint32Array, b: Uint32Array) => a.filter((pixel, i) => pixel !== b[i]).length;

testOnLinux(
  "a game of Fruit is played from the title to its end, named, and listed by the scores command",
  async () => {
    await using desktop = await openDesktop();
    const game = await openGame(desktop);
    desktop.xdotool("key", "--delay", "100", "Down", "Return", "Return", "Left", "Up", "Right", "Down", "x");
    await game.finish();
    desktop.xdotool("key", "Return");
    desktop.xdotool("type", "Quinn P");
    desktop.xdotool("key", "Return");
    const { game: recording, state, events } = await game.quit();
    assert.deepEqual(pressesOf(events).slice(0, 6), ["left", "ccw", "right", "soft", "cw", "hard"]);
    assert.equal(recording.result!.hash, state.hash);
    const [{ name, score }] = game.scores();
    assert.deepEqual([name, score], ["Quinn P", state.players[0].score]);
  },
);

testOnLinux("a held key is one press, keys work under Caps Lock, and losing the focus lets go and pauses", async () => {
  await using desktop = await openDesktop();
  const game = await openGame(desktop, "--mode", "classic");
  desktop.xdotool("keydown", "Up", "sleep", "1.2", "keyup", "Up", "key", "Caps_Lock", "key", "52", "keydown", "Down");
  desktop.xdotool(
    "windowminimize",
    "--sync",
    game.id,
    "keyup",
    "Down",
    "sleep",
    "0.3",
    "windowactivate",
    "--sync",
    game.id,
  );
  await sleep(300);
  desktop.xdotool("key", "space", "sleep", "0.2");
  // On a busy machine Space may come before the window is back. P resumes and pauses by turns, and a pause saves.
  await until("the game to go on", () => {
    desktop.xdotool("key", "p", "sleep", "0.1");
    return game.stored()?.game.inputs.at(-1)?.down === false;
  });
  const { game: { inputs }, events } = await game.quit();
  assert.deepEqual(pressesOf(events), ["ccw", "ccw", "soft"]);
  assert.deepEqual([inputs.at(-1)!.action, inputs.at(-1)!.down], ["soft", false]);
});

for (const [layout, quit] of [["de", "24"], ["fr", "38"], ["ru", "24"]]) {
  testOnLinux(`under the ${layout} layout Z and X keep their places, and Q goes by its letter`, async () => {
    await using desktop = await openDesktop();
    desktop.xdotool("key", "Shift_L"); // The server gives its test keyboard a layout only once that has been used.
    desktop.run("setxkbmap", layout);
    const game = await openGame(desktop, "--mode", "classic");
    desktop.xdotool("key", "52", "53", "sleep", "0.1");
    assert.deepEqual(pressesOf((await game.quit(quit)).events), ["ccw", "cw"]);
  });
}

testOnLinux("a name takes the letters of the player's layout", async () => {
  await using desktop = await openDesktop();
  desktop.xdotool("key", "Shift_L");
  desktop.run("setxkbmap", "de");
  const game = await openGame(desktop, "--mode", "classic");
  await game.finish();
  desktop.xdotool("key", "Return", "52", "48", "Return"); // Where a US keyboard has Z and the apostrophe.
  await game.quit();
  assert.equal(game.scores()[0].name, "yä");
});

testOnLinux("a real drag turns the camera round, and the arrows turn with it", async () => {
  await using desktop = await openDesktop();
  const game = await openGame(desktop, "--mode", "box"), before = game.look();
  desktop.xdotool(
    "mousemove",
    "--window",
    game.id,
    "500",
    "300",
    "mousedown",
    "1",
    "mousemove_relative",
    "--",
    "-170",
    "0",
    "mouseup",
    "1",
  );
  await until("the picture to turn", () => changes(before, game.look()) > 100_000);
  desktop.xdotool("key", "Right", "sleep", "0.1");
  assert.deepEqual(pressesOf((await game.quit()).events), ["away"]);
});

testOnLinux("two players hold and tap keys at once, and both pieces move and fall on time", async () => {
  await using desktop = await openDesktop();
  const game = await openGame(desktop, "--mode", "versus");
  const taps = Array.from({ length: 8 }, () => ["key", "w", "key", "Up", "sleep", "0.2"]).flat();
  desktop.xdotool("keydown", "a", "keydown", "Left", ...taps, "keyup", "a", "keyup", "Left");
  const { state, events } = await game.quit();
  for (const seat of [0, 1]) {
    const own = events.filter((event) => event.seat === seat),
      falls = own.filter(({ kind }) => kind === "fall").map(({ ms }) => ms);
    assert.deepEqual(pressesOf(own), ["left", ...Array(8).fill("ccw")]);
    assert(own.filter(({ kind }) => kind === "shift").length > 1);
    assert.deepEqual(falls.slice(0, 2), [800, 1600]);
    assert(Math.min(...state.players[seat].piece!.cells.map(([x]) => x)) <= 1);
  }
});

testOnLinux("the window lives through 200 resizes and full screen, and closing it saves the game", async () => {
  await using desktop = await openDesktop();
  const game = await openGame(desktop, "--mode", "orchard");
  const sizes = Array.from({ length: 200 }, (_, i) => [String(500 + i * 131 % 500), String(400 + i * 71 % 400)]);
  desktop.xdotool(
    ...sizes.flatMap((size) => ["windowsize", game.id, ...size, "sleep", "0.01"]),
    "windowsize",
    game.id,
    "640",
    "480",
  );
  for (const width of [1400, 640]) {
    desktop.xdotool("sleep", "0.3", "key", "F11");
    await until(
      `a picture ${width} wide`,
      () => desktop.place(game.id).width === width && new Set(game.look().slice(-5000)).size > 3,
    );
  }
  desktop.xdotool("keydown", "Alt_L");
  assert.equal((await game.quit("F4")).state.status, "playing");
});

testOnLinux("a bad flag is refused with no crash, though other threads are still starting the window", async () => {
  await using desktop = await openDesktop();
  for (let tries = 0; tries < 20; tries++) {
    const refused = desktop.launch([...START, "--bogus"], {
      cwd: ROOT,
      env: { WINDFALL_WINDOW: "glfw" },
      stderr: "piped",
    });
    assert.equal((await refused.output()).code, 2);
  }
});

testOnLinux("with no display, no GLFW, no GPU or no dwm where it is demanded, one line says what to do", async () => {
  await using desktop = await openDesktop();
  const lacks: [Record<string, string>, RegExp][] = [
    [{ DISPLAY: "", WAYLAND_DISPLAY: "" }, /no display.*xvfb-run/],
    [{ DISPLAY: "", WAYLAND_DISPLAY: "none" }, /cannot open the Wayland display none.*GLFW 3.4/],
    [{ DENO_GLFW_PATH: "/no/such/libglfw.so" }, /GLFW was not found.*install/],
    [{ DENO_GLFW_PATH: "/no/such/libglfw.so", WINDFALL_WINDOW: "dwm" }, /dwm could not load.*unset WINDFALL_WINDOW/],
    [{ VK_ICD_FILENAMES: "/no/such.json" }, /no GPU adapter.*install/],
    [{ VK_ICD_FILENAMES: "/no/such.json", DISPLAY: "", WAYLAND_DISPLAY: "" }, /no display/],
  ];
  for (const [env, advice] of lacks) {
    const { code, stderr } = await desktop.launch(START, { cwd: ROOT, env, stderr: "piped" }).output();
    assert.equal(code, 1);
    assert.match(decode(stderr), /^windfall: .*\n$/);
    assert.match(decode(stderr), advice);
  }
});

testOnLinux("bots play on in a real window, thinking in their worker", async () => {
  assert((await playInWindow(1, 1, 10)).played > 0);
});
