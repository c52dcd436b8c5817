import assert from "node:assert/strict";
import { shelvedHistory } from "../../../src/platform/web/store/history.ts";
import type { Viewport } from "../../../src/scene/scene.ts";
import { memoryShelf } from "../../support/memory_shelf.ts";
import { NO_NETWORK, type Pretend, startApp } from "../../support/pretend_desktop.ts";
import { findWords } from "../../support/scene_text.ts";
import { SMALL, type Tab } from "./browser.ts";
import { pictureOf, showsChange } from "./same_picture.ts";
import { until } from "./desktop.ts";

/** The same app on a pretend clock, with what the tab has stored. It knows where words are, and what should be seen. */
export async function twinOf(tab: Tab, viewport: Viewport = SMALL): Promise<Pretend> {
  const fail = (words: string) => assert.fail(words);
  const history = shelvedHistory(memoryShelf(await tab.shelf()), fail, () => {});
  return startApp({ viewport, history, online: { ...NO_NETWORK, home: tab.page.url() }, newcomer: true });
}

export async function clickBoth(tab: Tab, twin: Pretend, ...labels: string[]) {
  for (const words of labels) {
    const { x, y } = findWords(twin.picture(), words) ?? assert.fail(`"${words}" is not on screen`);
    twin.click(words);
    await tab.page.mouse.click(x, y);
  }
}

export async function untilSeen(tab: Tab, before: Pretend, wanted: Pretend) {
  const pictures = [await pictureOf(before.picture()), await pictureOf(wanted.picture())] as const;
  await until("the desktop's picture", async () => showsChange(await tab.look(), ...pictures));
}
