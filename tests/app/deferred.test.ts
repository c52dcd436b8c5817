import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import type { Screen, Shell } from "../../src/app/screen.ts";
import { deferred } from "../../src/app/screens/deferred.ts";
import { ENGLISH } from "../../src/text/english.ts";

Deno.test("a part that fails to load says so and goes back, is tried again, and then needs no blank page", async () => {
  const done: unknown[] = [], made = {} as Screen;
  const note = (what: unknown = "back") => done.push(what);
  const shell = { say: ENGLISH, back: note, notify: note, replace: note } as unknown as Shell;
  let tries = 0;
  const part = deferred(() => ++tries === 1 ? Promise.reject(new Error("offline")) : Promise.resolve(made));
  for (const expected of [["back", "That could not be loaded. Please try again."], [made]]) {
    const blank = part.screen(shell, (screen) => screen);
    blank.advance!();
    assert.deepEqual(done, []);
    await setImmediate();
    blank.advance!();
    assert.deepEqual(done.splice(0), expected);
  }
  assert.equal(part.screen(shell, (screen) => screen), made);
  assert.equal(tries, 2);
});
