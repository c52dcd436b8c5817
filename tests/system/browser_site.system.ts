/** What a browser is sent, by a server and as a static site. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { bundle } from "../../src/platform/site/bundle.ts";
import { loadLanguage } from "../../src/text/load.ts";
import { openBrowser, openProfile } from "./support/browser.ts";
import { ROOT } from "./support/game_window.ts";
import { testOnLinux } from "./support/linux.ts";
import { scratchFolder, serve } from "./support/server.ts";
import { until } from "./support/desktop.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

/** As plain as a web server can be. */
function serveFolder(folder: string, below: string) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async ({ url }) => {
    const path = new URL(url).pathname.replace(/\/$/, "/index.html").split(below)[1] ?? "outside";
    const file = await Deno.readFile(join(folder, path)).catch(() => null);
    return new Response(file, { status: file ? 200 : 404, headers: { "content-type": TYPES[extname(path)] ?? "" } });
  });
}

testOnLinux("the site", async ({ step }) => {
  await using server = await serve();
  await using browser = await openBrowser();

  await step("under 1.5 MB comes before the first picture, and only the page itself the second time", async () => {
    await using profile = await openProfile(browser);
    const tab = await profile.open(server.address);
    const transferred = () =>
      tab.page.evaluate(() =>
        performance.getEntries().reduce(
          (sum, entry) => sum + ((entry as PerformanceResourceTiming).transferSize ?? 0),
          0,
        )
      );
    const first = await transferred();
    await tab.page.goto(`${server.address}/?seed=1`);
    await tab.started();
    const second = await transferred();
    assert.ok(first > 500_000 && first < 1_500_000 && second < 5000, `${first} and ${second} bytes`);
  });

  await step("its policy allows no inline script and no other host", async () => {
    const page = await browser.newPage();
    await page.addInitScript("delete Navigator.prototype.gpu");
    const response = await page.goto(`${server.address}/r/CFHJKL23/`);
    assert.doesNotMatch(response!.headers()["content-security-policy"], /'unsafe|\*|:/);
    await assert.rejects(page.addScriptTag({ content: "document.title = ''" }), /Content Security Policy/);
  });

  await step("with no WebGPU, or no script, the page says what to do", async () => {
    for (const [javaScriptEnabled, advice] of [[true, /needs WebGPU/], [false, /needs JavaScript/]] as const) {
      await using profile = await openProfile(browser, { javaScriptEnabled });
      const page = await profile.context.newPage();
      await page.addInitScript("delete Navigator.prototype.gpu");
      await page.goto(`${server.address}/r/CFHJKL23`);
      const words = await page.locator(javaScriptEnabled ? "#no-gpu:visible" : "#loading").innerText();
      assert.match(words, advice);
      assert.ok(words.includes(`windfall join ${server.address}/r/CFHJKL23`));
    }
  });

  await step("the browser's language is the page's, and only its catalogue is fetched", async () => {
    await using profile = await openProfile(browser, { locale: "de-AT" });
    const catalogues: string[] = [], german = await loadLanguage("de");
    profile.context.on("request", (request) => catalogues.push(...request.url().match(/(?<=assets\/)\w\w(?=-)/) ?? []));
    const tab = await profile.open(server.address), language = () => tab.page.getAttribute("html", "lang");
    assert.deepEqual([await language(), catalogues], ["de", ["de"]]);
    // Settings, Language, and the row after English.
    await tab.press("ArrowUp ArrowUp Enter ArrowUp ArrowUp Enter ArrowDown ArrowDown Enter");
    await until("Spanish", async () => await language() === "es");
    assert.equal(await tab.page.textContent("#fault h1"), (await loadLanguage("es"))("page-fault"));
    await tab.page.goto(`${server.address}/scores`);
    assert.equal(await tab.page.textContent(".button"), german("scores-page.play"));
  });

  await step("every recording reaches its hash", async () => {
    const files = await bundle(join(import.meta.dirname!, "support/hash_in_page.ts"));
    const [, script] = [...files].find(([path]) => path.endsWith(".js"))!, page = await browser.newPage();
    const folder = join(ROOT, "tests/games"),
      texts = readdirSync(folder).map((name) => Deno.readTextFileSync(join(folder, name)));
    const hashes = await page.evaluate(async ([url, texts]) => {
      const { hashOf } = await import(url);
      return texts.map(hashOf);
    }, [`data:text/javascript;base64,${script.toBase64()}`, texts] as const);
    assert.deepEqual(hashes, texts.map((text) => JSON.parse(text).result.hash));
    assert.ok(hashes.length >= 17);
  });

  await step("the static site plays from a sub-folder, can be installed, and then needs no server", async () => {
    using folder = scratchFolder();
    execFileSync(Deno.execPath(), ["task", "--quiet", "build-web", folder.path], { cwd: ROOT });
    await using profile = await openProfile(browser);
    const files = serveFolder(folder.path, "/my/games/"), address = `http://127.0.0.1:${files.addr.port}/my/games/`;
    const tab = await profile.open(address), devTools = await profile.context.newCDPSession(tab.page);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    const kept = () =>
      tab.page.evaluate(async () =>
        (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).filter((url) =>
          /woff2|wasm|typesetter/.test(url)
        ).length
      );
    assert.equal(await kept(), 0);
    await tab.drop({ format: 2, mode: "versus", players: [{}, {}], online: { names: ["Ψυχή", "Kit"], garbage: [] } });
    await until("the shaper and one font to be kept", async () => await kept() === 3);
    await files.shutdown();
    await tab.page.goto(`${address}?mode=fruit`);
    await tab.started();
    await tab.press("Space KeyP");
    await until("a stored game", async () => (await tab.games())[0]?.state.players[0].pieces === 1);
  });
});
