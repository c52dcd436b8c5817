/** The game in Chromium, from a real server on loopback. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { loadEditor } from "../../src/app/screens/editor/loading.ts";
import { differences } from "../../src/match/verify.ts";
import { offerFonts } from "../../src/platform/desktop/fonts.ts";
import { readSettings } from "../../src/platform/shared/settings/read.ts";
import { bundle } from "../../src/platform/site/bundle.ts";
import { readGame } from "../../src/record/read.ts";
import { setFontSource, withFonts } from "../../src/scene/fonts.ts";
import { ENGLISH } from "../../src/text/english.ts";
import { formatCount } from "../../src/text/notation.ts";
import { memoryPuzzles, startApp } from "../support/pretend_desktop.ts";
import { openBrowser, openProfile, SMALL } from "./support/browser.ts";
import { pressesOf } from "./support/game_window.ts";
import { testOnLinux } from "./support/linux.ts";
import { pictureOf, showsChange } from "./support/same_picture.ts";
import { serve } from "./support/server.ts";
import { clickBoth, twinOf, untilSeen } from "./support/twin.ts";
import { until } from "./support/desktop.ts";

testOnLinux("in a browser", async ({ step }) => {
  await using server = await serve();
  await using browser = await openBrowser();

  for (
    const [mode, keys, actions, deviceScaleFactor] of [
      ["fruit", "ArrowLeft KeyX Space ArrowRight Space", "left cw hard right hard", 1.5],
      ["box", "ArrowUp KeyA Space ArrowLeft Space", "away ccwX hard left hard", 1],
    ] as const
  ) {
    await step(
      `${mode} is played by keys, drawn as on the desktop at ratio ${deviceScaleFactor}, and kept`,
      async () => {
        await using profile = await openProfile(browser, { deviceScaleFactor });
        const tab = await profile.open(`${server.address}/?mode=${mode}&seed=7`);
        const viewport = { width: SMALL.width * deviceScaleFactor, height: SMALL.height * deviceScaleFactor };
        await tab.press(keys);
        await tab.reload();
        const { game, events } = (await tab.games()).at(-1)!;
        assert.deepEqual([game.mode.id, game.seed, pressesOf(events).join(" ")], [mode, 7, actions]);

        // With no gravity, a slow machine comes to the same picture.
        const file = { mode, seed: 7, gravity: false };
        const [before, after] = [0, 1].map(() => startApp({ play: readGame(file), viewport }));
        await tab.drop(file);
        await untilSeen(tab, startApp({ viewport, newcomer: true }), before);
        await tab.press(keys);
        after.tap(keys);
        after.wait(2000);
        await untilSeen(tab, before, after);
      },
    );
  }

  await step("a score outlives a reload and another tab, and is downloaded as a file that verifies", async () => {
    await using profile = await openProfile(browser);
    const tab = await profile.open(`${server.address}/?mode=fruit&seed=3`), other = await profile.open(server.address);
    const { entry } = await tab.lose(), empty = startApp({ viewport: SMALL, newcomer: true });
    await tab.page.close();
    for (const words of ["Records", "Fruit"]) empty.click(words);
    async function findScore() {
      const twin = await twinOf(other);
      await clickBoth(other, twin, "Records", "Fruit");
      assert.ok(twin.shows(formatCount(ENGLISH, entry.score)));
      await untilSeen(other, empty, twin);
      return twin;
    }
    await findScore();
    await other.reload();
    const twin = await findScore();
    await clickBoth(other, twin, "1.");
    const [download] = await Promise.all([other.page.waitForEvent("download"), clickBoth(other, twin, "Export")]);
    const game = readGame(JSON.parse(Deno.readTextFileSync(await download.path())));
    assert.match(download.suggestedFilename(), /^fruit-[\w-]+\.json$/);
    assert.deepEqual([differences(game, game.result!), game.result!.players[0].score], [[], entry.score]);
    await clickBoth(other, twin, "Review the game");
    assert.ok(twin.shows("Accuracy"));
    await untilSeen(other, empty, twin);
  });

  await step("a game outlives a reload even if the database drops the page's last write", async () => {
    await using profile = await openProfile(browser);
    const tab = await profile.open(`${server.address}/?mode=fruit`);
    await tab.page.evaluate("IDBTransaction.prototype.commit = IDBTransaction.prototype.abort; 0");
    await tab.press("ArrowLeft Space");
    await tab.reload();
    assert.deepEqual(pressesOf((await tab.games())[0].events), ["left", "hard"]);
    assert.deepEqual(await tab.page.evaluate(() => Object.keys(localStorage)), []);
  });

  await step("a title in other scripts fetches its fonts, and is drawn as on the desktop", async () => {
    await using profile = await openProfile(browser);
    const viewport = SMALL, tab = await profile.open(server.address);
    const puzzle = { title: "山の 한 ễ Ψ محمد דוד", lesson: "Clear a row.", goal: { pieces: 1, lines: 1 } };
    const file = { mode: "classic", gravity: false, players: [{}], puzzle };
    const picture = () => withFonts(() => pictureOf(startApp({ play: readGame(file), viewport }).app.draw()));
    using _ = { [Symbol.dispose]: () => setFontSource(undefined) };
    const boxed = await picture();
    offerFonts();
    const lettered = await picture();
    await tab.drop(file);
    await until("the title", async () => showsChange(await tab.look(), boxed, lettered));
  });

  await step("a database that fails loses neither what was stored nor what is waiting", async () => {
    await using context = await browser.newContext();
    const [script] = [...await bundle(join(import.meta.dirname!, "support/shelf_in_page.ts"))]
      .filter(([path]) => path.endsWith(".js"));
    await context.route("**", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    const page = await context.newPage();
    await page.goto(server.address);
    await page.addScriptTag({ content: new TextDecoder().decode(script[1]) });
    assert.deepEqual(await page.evaluate("tryShelf()"), {
      replacedOnFullDisk: 1,
      writtenOverUnread: 50,
      waitingWhileAnotherTabWrites: 9,
      afterLostConnection: 4,
    });
  });

  await step("a fumen is pasted into the editor and saved as a puzzle, which outlives a reload", async () => {
    await loadEditor();
    await using profile = await openProfile(browser, { permissions: ["clipboard-read", "clipboard-write"] });
    const tab = await profile.open(server.address), fumen = "v115@9gI8AeI8AeI8AeI8KepIJ";
    const [title, twin] = [await twinOf(tab), await twinOf(tab)];
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), fumen);
    await tab.press("Control+KeyV");
    twin.seen.clipboard = fumen;
    twin.send({ kind: "paste" });
    twin.wait(5000);
    await untilSeen(tab, title, twin);
    await tab.press("KeyF Control+KeyZ");
    await clickBoth(tab, twin, "Puzzle", "Rows to clear", "Save");
    await tab.reload();
    const stored = Object.entries(await tab.page.evaluate(() => ({ ...localStorage }) as Record<string, string>));
    const [name, file] = stored.find(([key]) => key.endsWith(".json"))!;
    assert.deepEqual(JSON.parse(file).players[0].board, Array(4).fill("#########."));
    const [empty, listing] = [new Map(), new Map([[name, file]])].map((files) =>
      startApp({ viewport: SMALL, newcomer: true, puzzles: memoryPuzzles(files) })
    );
    for (const words of ["Puzzles", "Your own"]) empty.click(words);
    await clickBoth(tab, listing, "Puzzles", "Your own");
    await untilSeen(tab, empty, listing);
  });

  await step("two tabs keep each other's settings, and a hidden tab pauses", async () => {
    await using profile = await openProfile(browser);
    const first = await profile.open(server.address), second = await profile.open(`${server.address}/?mode=box`);
    await first.press("KeyM");
    // Tabs hear of each other's writes a little late, so two at the same moment can lose one.
    await until("the first change", () => second.page.evaluate(() => "windfall-settings" in localStorage));
    await second.press("Digit6 Space");
    await until("both changes", async () => {
      const { settings } = readSettings(await first.page.evaluate(() => localStorage["windfall-settings"] ?? ""));
      return settings.sound.muted && settings.look.hollowBricks;
    });
    await second.hide();
    await second.press("ArrowLeft");
    await second.page.goto("about:blank");
    assert.deepEqual(pressesOf((await first.games())[0].events), ["hard"]);
  });

  await step("a gamepad plays, with sound, against a bot in a worker", async () => {
    await using profile = await openProfile(browser);
    await profile.context.addInitScript(() => {
      if (location.protocol === "about:") return;
      const pad = { index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons: [] }, heard = [0, 0, 0];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (atS) {
        const channels = this.buffer!.numberOfChannels;
        heard[channels] = this.buffer!.getChannelData(0).reduce((a, b) => Math.max(a, b), heard[channels]);
        start.call(this, atS);
      };
      // A strong bot can bury a player who stands still within six seconds, before the gamepad has had its turn.
      localStorage["windfall-settings"] = 'seats.versus = ["keys", "bot1"]';
      Object.assign(globalThis, { pad, heard });
      Object.assign(navigator, { getGamepads: () => [pad] });
    });
    const tab = await profile.open(server.address);
    await clickBoth(tab, await twinOf(tab), "Play", "Versus");
    await tab.press("Enter");
    const pressesBy = async (player: number) =>
      pressesOf((await tab.games()).flatMap(({ events }) => events).filter(({ seat }) => seat === player));
    await until("the bot's first drop", async () => (await pressesBy(1)).includes("hard"));
    await tab.page.evaluate("pad.buttons[14] = { pressed: true }");
    await until("a move", async () => (await pressesBy(0)).includes("left"));
    const [, effects, music] = await tab.page.evaluate<number[]>("heard");
    assert.ok(effects > 0.05 && music > 0.05, `effects at ${effects}, music at ${music}`);
  });

  await step("Host makes a room on the page's server, and another tab joins by pasting its link", async () => {
    await using profile = await openProfile(browser, { permissions: ["clipboard-read", "clipboard-write"] });
    const [host, guest] = [await profile.open(server.address), await profile.open(server.address)];
    await clickBoth(host, await twinOf(host), "Online");
    await host.press("Enter");
    await host.page.waitForFunction(() => history.state?.secret);
    await host.page.evaluate(() => navigator.clipboard.writeText(location.href));
    await clickBoth(guest, await twinOf(guest), "Online", "Join a game");
    await guest.press("Control+KeyV Enter");
    await server.event("joined", 2);
    assert.equal(guest.page.url(), host.page.url());
  });

  await step("the game's keys are kept from the browser, and the browser's from the game", async () => {
    await using profile = await openProfile(browser);
    const tab = await profile.open(`${server.address}/?mode=fruit`);
    await tab.page.evaluate("taken = []; addEventListener('keydown', (e) => e.defaultPrevented && taken.push(e.code))");
    await tab.press("ArrowDown Space F5 F12 Control+KeyX Control+Equal Meta+KeyZ");
    assert.deepEqual(await tab.page.evaluate("taken"), ["ArrowDown", "Space"]);
    await tab.reload();
    assert.deepEqual(pressesOf((await tab.games()).at(-1)!.events), ["soft", "hard"]);
  });

  await step("with storage refused it plays on and says so once, and a picked recording is watched", async () => {
    await using profile = await openProfile(browser);
    const warnings: string[] = [];
    profile.context.on("console", (message) => message.text().startsWith("windfall") && warnings.push(message.text()));
    await profile.context.addInitScript(() => {
      for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(globalThis, name, { get: () => structuredClone(Symbol()) });
      }
    });
    const tab = await profile.open(server.address),
      text = '{"mode":"box","players":[{"inputs":[[10,"hard"]]}],"until":900}';
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("KeyM ArrowUp Enter")]);
    await chooser.setFiles({ name: "box.json", mimeType: "application/json", buffer: Buffer.from(text) });
    const [title, replay] = [{}, { watch: readGame(JSON.parse(text)) }].map((plan) =>
      startApp({ ...plan, viewport: SMALL, newcomer: true })
    );
    replay.wait(3000);
    await untilSeen(tab, title, replay);
    assert.deepEqual(warnings, ["windfall: You can play, but this browser will not keep your scores and settings."]);
  });
});
