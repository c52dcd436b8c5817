import assert from "node:assert/strict";
import { createWakeList } from "../../src/platform/server/wake_list.ts";

Deno.test("each sleeper is woken once, at its latest time and no sooner, unless it is taken off the list", async () => {
  const { wakeAt } = createWakeList(), woken: string[] = [], done = Promise.withResolvers<number>();
  const sleeper = (name: string, then = () => {}) => ({ dueMs: Infinity, wake: () => (woken.push(name), then()) });
  const soon = sleeper("soon"), gone = sleeper("gone"), fromMs = performance.now();
  const again = sleeper("again", () => woken.length === 2 ? wakeAt(again, 0) : wakeAt(putOff, fromMs + 40));
  const putOff = sleeper("put off", () => done.resolve(performance.now()));
  for (const one of [soon, gone, again, putOff]) wakeAt(one, 0);
  wakeAt(gone, Infinity);
  wakeAt(putOff, fromMs + 1e6);
  assert.ok(await done.promise >= fromMs + 40);
  assert.deepEqual(woken, ["soon", "again", "again", "put off"]);
  for (const one of [soon, again, putOff]) wakeAt(one, Infinity);
});
