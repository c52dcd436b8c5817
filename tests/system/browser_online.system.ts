/** Chromium in rooms: against a native window on loopback, and as a guest on a pretend local network. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeLink } from "../../src/net/link.ts";
import { readGame } from "../../src/record/read.ts";
import { CHROMIUM, openBrowser, openProfile, tabOf } from "./support/browser.ts";
import { openDesktop, until } from "./support/desktop.ts";
import { openGame, pressesOf } from "./support/game_window.ts";
import { testOnLinux } from "./support/linux.ts";
import { ADDRESSES, twoMachines } from "./support/namespaces.ts";
import { launch, RUN, scratchFolder, serve, SHORT_RACE, WINDFALL } from "./support/server.ts";

testOnLinux("a browser plays a native window, through a reload and a hidden tab, to the same result", async () => {
  await using server = await serve();
  await using desktop = await openDesktop();
  await using browser = await openBrowser();
  await using profile = await openProfile(browser);
  const { code, link } = await server.newRoom({ options: { rounds: 1 } });
  const tab = tabOf(await profile.context.newPage());
  let isDropSent = false, isReleased = false;
  tab.page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => isDropSent ||= /"\+?hard"/.test(String(payload)));
    socket.on("framereceived", ({ payload }) => isReleased ||= payload.includes('"released"'));
  });
  await tab.page.goto(link);
  await tab.started();
  await tab.untilInLobby(link);
  const native = await openGame(desktop, "join", link, "--name", "Ben");
  await server.event("joined", 2);
  await native.catchUp();
  await tab.press("Enter");
  desktop.xdotool("key", "Return");
  await server.event("roundStarted");
  await sleep(3500);
  await tab.press("ArrowLeft Space");
  await until("the drop to be sent", () => isDropSent);

  await tab.reload();
  await until("the board to be handed back", () => isReleased);
  await tab.press("ArrowRight Space");
  await tab.hide();
  // Longer than a server waits for a silent client.
  await sleep(6500);
  await native.finish();

  const own = await until("the browser's copy", async () => (await tab.games())[0]);
  const { players, games: [id] } = (await server.ask(`/api/rooms/${code}`)).body;
  const refereed = readGame((await server.ask(`/api/games/${id}`)).body);
  assert.deepEqual(players, [{ name: "Guest", connected: true }, { name: "Ben", connected: true }]);
  for (const { state } of [own, await native.quit()]) {
    assert.deepEqual([state.hash, state.places], [refereed.result!.hash, [1, 2]]);
  }
  assert.deepEqual(pressesOf(own.events.filter(({ seat }) => seat === 0)), ["left", "hard", "right", "hard"]);
  assert.deepEqual([server.events("joined").length, server.events("overruled")], [2, []]);
});

testOnLinux("a hosting game's plain link leads past its own certificate's warning into the room", async () => {
  await using network = await twoMachines();
  using folder = scratchFolder();
  const player = [...RUN, join(import.meta.dirname!, "support/online_player.ts")],
    farChromium = `${folder.path}/chromium`;
  await using host = launch([...network.first.enter, ...player, "host", JSON.stringify(SHORT_RACE)]);
  const link = JSON.parse(await host.firstLine());
  Deno.writeTextFileSync(farChromium, `#!/bin/sh\nexec ${network.second.enter.join(" ")} ${CHROMIUM} "$@"`, {
    mode: 0o755,
  });
  await using browser = await openBrowser(farChromium);
  const page = await browser.newPage({ viewport: { width: 400, height: 300 } }), tab = tabOf(page);

  await page.goto(writeLink(link));
  assert.match(await page.locator("#insecure:visible").innerText(), /will warn you.*Advanced/);
  await page.getByRole("link").click();
  for (const id of ["#details-button", "#proceed-link"]) await page.click(id);
  await page.waitForURL(`https://${ADDRESSES[0]}:7448/r/${link.code}`);
  await tab.started();
  await page.waitForFunction(() => history.state?.secret);
  await tab.untilInLobby(writeLink(link));
  await using bot = launch([...network.first.enter, ...WINDFALL, "bot", "--join", writeLink(link), "--strength", "5"]);
  await tab.press("Enter");
  const own = await tab.lose(), { lines: [line] } = await bot.ended;
  assert.equal(own.state.hash, JSON.parse(line).hash);
});
