/** What a desktop does to a real window: it takes the keyboard, sends signals, and goes away. */
import assert from "node:assert/strict";
import { type Desktop, openDesktop, until } from "./support/desktop.ts";
import { decode, openGame, pressesOf } from "./support/game_window.ts";
import { testOnLinux } from "./support/linux.ts";

testOnLinux("no key stays down or blocks the others after the window manager has had the keyboard", async () => {
  await using desktop = await openDesktop();
  const game = await openGame(desktop, "--mode", "marathon");
  const press = (script: string) => desktop.xdotool(...script.split(" "));
  press("keydown Alt_L key Tab sleep 0.2 keyup Alt_L sleep 0.2 key x");
  press("keydown Down sleep 0.1 keydown Alt_L key Tab sleep 0.2 keyup Down sleep 0.1 keyup Alt_L sleep 0.2 key Down");
  press("keydown Left keydown Alt_L key Tab sleep 0.2 keyup Alt_L sleep 0.2 key z keyup Left sleep 0.1");
  const { game: { inputs } } = await game.quit();
  assert.equal(
    inputs.map(({ action, down }) => `${down ? "+" : "-"}${action}`).join(" "),
    "+cw -cw +soft -soft +soft -soft +left +ccw -ccw -left",
  );
});

testOnLinux("when the X server dies, the game is saved to its last key and one line says so", async () => {
  await using desktop = await openDesktop();
  const game = await openGame(desktop, "--mode", "classic");
  desktop.xdotool("key", "space", "sleep", "0.5", "key", "x");
  await game.catchUp();
  desktop.killServer();
  const { code, stderr } = await game.child.output();
  assert.match(decode(stderr), /^windfall: the display was lost.*saved.*\n$/);
  assert.deepEqual([code, pressesOf(game.stored()!.events)], [1, ["hard", "cw"]]);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  testOnLinux(`${signal} saves the game to its last key, and quits`, async () => {
    await using desktop = await openDesktop();
    const game = await openGame(desktop, "--mode", "classic");
    desktop.xdotool("key", "space", "sleep", "0.3", "key", "x");
    await game.catchUp();
    Deno.kill(-game.child.pid, signal); // To the whole group, as a terminal sends it.
    const { stderr } = await game.child.output();
    assert.deepEqual([decode(stderr), pressesOf(game.stored()!.events)], ["", ["hard", "cw"]]);
  });
}

async function openBareWindow(desktop: Desktop, text: string) {
  const script = new URL("./support/bare_window.ts", import.meta.url).href;
  const { stdout } = desktop.launch([Deno.execPath(), "run", "-qA", script, text], { stdout: "piped" });
  for await (const chunk of stdout) return JSON.parse(decode(chunk));
}

testOnLinux("text passes between programs by the clipboard, and an empty one reads as no text", async () => {
  await using desktop = await openDesktop();
  const text = "https://example.org/r/CODE Анна 🍎\nline two";
  assert.equal((await openBareWindow(desktop, text)).found, "");
  assert.equal((await openBareWindow(desktop, "other")).found, text);
});

testOnLinux("a window neither opens nor shrinks below a legible size", async () => {
  await using desktop = await openDesktop();
  const { width, height } = await openBareWindow(desktop, "");
  assert.deepEqual([width, height], [600, 450]);
  const id = await until("the window", () => desktop.xdotool("getactivewindow"));
  desktop.xdotool("windowsize", "--sync", id, "700", "100");
  assert.deepEqual([desktop.place(id).width, desktop.place(id).height], [700, 450]);
});
