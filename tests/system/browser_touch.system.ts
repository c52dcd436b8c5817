/** The game in Chromium as on a phone, worked by real touch events. */
import assert from "node:assert/strict";
import { readSettings } from "../../src/platform/shared/settings/read.ts";
import { readGame } from "../../src/record/read.ts";
import type { Point } from "../../src/scene/scene.ts";
import { type Pretend, startApp } from "../support/pretend_desktop.ts";
import { findWords } from "../support/scene_text.ts";
import { openBrowser, openProfile, type Tab } from "./support/browser.ts";
import { pressesOf } from "./support/game_window.ts";
import { testOnLinux } from "./support/linux.ts";
import { serve } from "./support/server.ts";
import { twinOf, untilSeen } from "./support/twin.ts";
import { until } from "./support/desktop.ts";

const SIZE = { width: 390, height: 844 };
const PHONE = { viewport: SIZE, hasTouch: true, isMobile: true };
const VIEWPORT = { ...SIZE, touch: { pixelRatio: 1, insets: { top: 0, right: 0, bottom: 0, left: 0 } } };
const TOUCH_TYPES = { down: "touchStart", move: "touchMove", up: "touchEnd" } as const;

/** One finger, on the tab and on its twin at once. */
async function fingerOn({ page }: Tab, twin: Pretend) {
  const devTools = await page.context().newCDPSession(page);

  /** All at once, so that a slow machine cannot turn a tap into a long press. */
  async function stroke(from: Point, ...moves: Point[]) {
    const touches = [["down", from], ...moves.map((to) => ["move", to] as const), [
      "up",
      moves.at(-1) ?? from,
    ]] as const;
    await Promise.all(touches.map(([phase, at]) => {
      twin.send({ kind: "touch", id: 0, phase, at });
      twin.wait(20);
      return devTools.send("Input.dispatchTouchEvent", {
        type: TOUCH_TYPES[phase],
        touchPoints: phase === "up" ? [] : [at],
      });
    }));
  }

  async function tap(...labels: string[]) {
    for (const words of labels) await stroke(findWords(twin.picture(), words) ?? assert.fail(`no "${words}"`));
  }

  return { stroke, tap };
}

testOnLinux("on a phone", async ({ step }) => {
  await using server = await serve();
  await using browser = await openBrowser();

  for (const mode of ["fruit", "box"]) {
    await step(`${mode} is played by a drag, a tap and a button, and drawn as on the desktop`, async () => {
      await using profile = await openProfile(browser, PHONE);
      const tab = await profile.open(server.address), file = { mode, seed: 7, gravity: false };
      const [before, twin] = [0, 1].map(() => startApp({ play: readGame(file), viewport: VIEWPORT }));
      await tab.drop(file);
      await untilSeen(tab, await twinOf(tab, VIEWPORT), before);
      const { stroke, tap } = await fingerOn(tab, twin);
      await stroke({ x: 250, y: 300 }, { x: 195, y: 300 });
      await stroke({ x: 250, y: 300 });
      await tap("Drop");
      twin.wait(2000);
      await untilSeen(tab, before, twin);
      await tab.reload();
      const presses = pressesOf((await tab.games())[0].events);
      assert.deepEqual(presses, twin.close().game.inputs.filter(({ down }) => down).map(({ action }) => action));
      assert.match(presses.join(" "), /^(left )+c\w+ hard$/);
    });
  }

  await step("a name is typed on the system's keyboard", async () => {
    await using profile = await openProfile(browser, PHONE);
    const tab = await profile.open(server.address), { tap } = await fingerOn(tab, await twinOf(tab, VIEWPORT));
    await tap("Online", "Your name");
    await tab.page.waitForSelector("input:focus");
    await tab.page.keyboard.insertText("Zoë");
    await tab.press("Enter");
    const stored = await until("the settings", () => tab.page.evaluate(() => localStorage["windfall-settings"]));
    assert.deepEqual([readSettings(stored).settings.player.name, await tab.page.locator("input:focus").count()], [
      "Zoë",
      0,
    ]);
  });
});
