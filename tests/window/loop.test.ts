import assert from "node:assert/strict";
import type { App } from "../../src/app/app.ts";
import { runLoop } from "../../src/platform/desktop/loop.ts";
import type { Presenter } from "../../src/platform/desktop/presenter.ts";
import type { GameWindow } from "../../src/platform/desktop/window/window.ts";
import { createWorkers } from "../../src/platform/desktop/workers/workers.ts";

const idle = { advance() {}, handle() {}, draw() {}, isInPlay: () => false };

Deno.test("a break in play is reported once, after its frame is shown, and not on the way out", async () => {
  const inPlay = [false, true, true, false, false, true, false], done: string[] = [];
  let turn = -1;
  const app = {
    ...idle,
    isOver: () => turn === inPlay.length - 1,
    isInPlay: () => inPlay[turn],
    wakeMs: () => Infinity,
    needsFrame: () => true,
  };
  await runLoop(
    app as unknown as App,
    { frameMs: 0, wait: () => (turn++, []) } as unknown as GameWindow,
    { present: () => done.push(`${turn}`) > 0 } as unknown as Presenter,
    () => [],
    createWorkers(),
    () => done.push("break"),
  );
  assert.equal(done.join(" "), "0 1 2 3 break 4 5");
});

Deno.test("a covered window is tried five times a second, and drawn at full pace once it shows", async () => {
  const tries: number[] = [], { now } = performance;
  let clockMs = 0;
  const app = { isOver: () => tries.length === 102, wakeMs: () => Infinity, needsFrame: () => true };
  const window = { frameMs: 10, wait: (ms: number) => (clockMs += ms, []) };
  const presenter = { present: () => tries.push(clockMs) > 100 };
  performance.now = () => clockMs;
  await runLoop(
    { ...app, ...idle } as unknown as App,
    window as unknown as GameWindow,
    presenter as unknown as Presenter,
    () => [],
    createWorkers(),
    () => {},
  ).finally(() => performance.now = now);
  assert.deepEqual([1, 100, 101].map((i) => tries[i] - tries[i - 1]), [10, 200, 10]);
});
