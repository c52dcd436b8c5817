/** Waits for an event or for the next change, runs what is due, and draws only if the picture changed. */
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { App } from "../../app/app.ts";
import { areFontsLoading, onFontsArrived } from "../../scene/fonts.ts";
import { collectYoung } from "./memory.ts";
import type { Presenter } from "./presenter.ts";
import type { GameWindow } from "./window/window.ts";
import type { Workers } from "./workers/workers.ts";

/** A wait blocks Deno's own event loop, so none is longer than this. */
const LONGEST_WAIT_MS = 125;
/** That loop hears of a signal only when it is left to sleep, which takes a millisecond or two. */
const SLEEP_EVERY_MS = 100;
/** A picture that cannot be shown is tried again less and less often, down to this. */
const SLOWEST_RETRY_MS = 200;
/** A font loads in many steps of that event loop. */
const FONT_WAIT_MS = 1;
const COLLECT_EVERY_FRAMES = 2;

export async function runLoop(
  app: App,
  window: GameWindow,
  presenter: Presenter,
  takeWarnings: () => string[],
  workers: Workers,
  onBreakInPlay: () => void,
): Promise<void> {
  let nextFrameMs = 0, sleptMs = 0, frames = 0, misses = 0, heard = false, hasNewFonts = false, wasInPlay = false;
  onFontsArrived(() => hasNewFonts = true);
  while (!app.isOver()) {
    const longestMs = areFontsLoading() ? FONT_WAIT_MS : LONGEST_WAIT_MS;
    const dueMs = heard || hasNewFonts ? 0 : Math.min(app.wakeMs(), app.needsFrame() ? nextFrameMs : Infinity);
    for (const { event, atMs } of window.wait(Math.min(dueMs - performance.now(), longestMs))) {
      app.handle(event, atMs);
    }
    const nowMs = performance.now();
    app.advance(nowMs);
    // After the advance, so that the app takes what a worker says as said now.
    heard = workers.deliver();
    for (const words of takeWarnings()) app.handle({ kind: "warning", words }, nowMs);
    if (hasNewFonts) app.handle({ kind: "uncovered" }, nowMs);
    hasNewFonts = false;
    if (!app.isOver() && app.needsFrame() && nowMs >= nextFrameMs) {
      misses = presenter.present(app.draw()) ? 0 : misses + 1;
      nextFrameMs = nowMs + Math.min(window.frameMs * Math.max(1, misses), SLOWEST_RETRY_MS);
      if (misses > 0) app.handle({ kind: "uncovered" }, nowMs);
      if (++frames % COLLECT_EVERY_FRAMES === 0) collectYoung();
    }
    if (wasInPlay && !app.isInPlay() && !app.isOver()) onBreakInPlay();
    wasInPlay = app.isInPlay();
    if (nowMs - sleptMs < SLEEP_EVERY_MS) await setImmediate();
    else sleptMs = await sleep(0, nowMs);
  }
}
