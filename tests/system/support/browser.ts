/** Debian's Chromium, drawing in software, and the game in one of its tabs. */
/// <reference lib="dom" />
import assert from "node:assert/strict";
import { decode } from "fast-png";
import { type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { runGame } from "../../../src/match/run.ts";
import { stateLine } from "../../../src/match/state_line.ts";
import type { Shelved } from "../../../src/platform/web/store/shelf.ts";
import { readGame } from "../../../src/record/read.ts";
import type { GameEvent } from "../../../src/sim/events.ts";
import { PATIENCE_MS, until } from "./desktop.ts";

export const CHROMIUM = Deno.env.get("CHROMIUM") ?? "/usr/bin/chromium";
export const SMALL = { width: 400, height: 300 };

export const FLAGS = [
  ..."--enable-unsafe-webgpu --enable-features=Vulkan --use-vulkan=swiftshader --use-angle=swiftshader".split(" "),
  ..."--disable-quic --no-first-run --disable-background-networking --disable-component-update".split(" "),
  "--disable-sync",
];

export function openBrowser(executablePath = CHROMIUM) {
  return chromium.launch({ executablePath, args: FLAGS });
}

/** One player's storage. Disposing of it fails if a page threw, broke its policy or asked anything of another host. */
export async function openProfile(
  browser: { newContext(options: BrowserContextOptions): Promise<BrowserContext> },
  options: BrowserContextOptions = {},
) {
  const context = await browser.newContext({ viewport: SMALL, locale: "en-US", ...options });
  const faults: string[] = [], hosts = new Set<string>();
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (thrown) => faults.push(thrown.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith("http") && hosts.add(new URL(request.url()).hostname));
  return {
    context,
    faults,
    async open(url: string) {
      const tab = tabOf(await context.newPage());
      await tab.page.goto(url);
      await tab.started();
      return tab;
    },
    async [Symbol.asyncDispose]() {
      await context.close();
      assert.deepEqual([faults, [...hosts].slice(1)], [[], []]);
    },
  };
}

function readShelf(): Promise<[string, Shelved][]> {
  return new Promise((resolve) => {
    const opening = indexedDB.open("windfall");
    opening.onsuccess = () => {
      const store = opening.result.transaction("shelf").objectStore("shelf");
      const keys = store.getAllKeys(), values = store.getAll();
      values.onsuccess = () => resolve(keys.result.map((key, i) => [String(key), values.result[i]]));
      opening.result.close();
    };
  });
}

export function tabOf(page: Page) {
  const shelf = async () => new Map(await page.evaluate(readShelf));

  /** Newest first, each with where its inputs lead. */
  async function games() {
    const found = [...(await shelf()).values()].filter((item) => item.kind === "game");
    return found.sort((a, b) => b.entry.savedAt - a.entry.savedAt).map(({ entry, file }) => {
      const game = readGame(JSON.parse(file)), events: GameEvent[] = [];
      return { entry, file, game, events, state: stateLine(game, runGame(game, (event) => events.push(event))) };
    });
  }

  async function started() {
    await page.waitForFunction(() => !document.querySelector("#loading:not([hidden])"));
    assert.deepEqual(await page.locator("section:visible").allInnerTexts(), []);
    // Until its first frame a canvas is 300 by 150.
    await page.waitForFunction(() => document.querySelector("canvas")!.height !== 150);
  }

  async function press(keys: string) {
    for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 5 });
  }

  return {
    page,
    shelf,
    games,
    started,
    press,
    reload: () => page.reload().then(started),
    look: async () => decode(await page.screenshot()),
    async drop(file: unknown) {
      const dataTransfer = await page.evaluateHandle((text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "game.json"));
        return transfer;
      }, JSON.stringify(file));
      await page.dispatchEvent("canvas", "drop", { dataTransfer });
    },
    /** Waits until a copy gives this link, which it does only once the room's lobby is up. */
    async untilInLobby(link: string) {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await until("the room's link on the clipboard", async () => {
        await press("Control+KeyC");
        return await page.evaluate(() => navigator.clipboard.readText()) === link;
      });
    },
    /** Drops pieces until a game is over, and answers with it. */
    lose: () =>
      until("the game's end", async () => {
        await press("Space Space Space");
        return (await games()).find(({ entry }) => entry.status !== "playing");
      }),
    /** Playwright never lets a tab be hidden. This is the worst of it: no frames, and no timers. */
    hide: () =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        Object.assign(globalThis, { requestAnimationFrame: () => 0, setTimeout: () => 0 });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
  };
}

export type Tab = ReturnType<typeof tabOf>;
