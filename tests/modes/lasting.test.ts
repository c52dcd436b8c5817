/** Master, Survival and Zen. */
import assert from "node:assert/strict";
import { cellsAt, eventsOf, playerAt, solo, stateAt, taps, timesOf } from "../support/games.ts";

Deno.test("in Master a piece is on the floor at once", () => {
  assert.equal(Math.min(...cellsAt(solo("master"), 1).map(([, y]) => y)), 0);
});

Deno.test("Master's lock delay and its wait for the next piece shrink with the level", () => {
  const delays = (level: number) => {
    const file = solo("master", { options: { level }, until: 1000 }), [lockMs] = timesOf(file, "lock");
    return [lockMs, timesOf(file, "appear")[1] - lockMs];
  };
  assert.deepEqual([1, 20].map(delays), [[500, 400], [200, 80]]);
});

Deno.test("in Master a clear earns a longer wait, in which a direction charges", () => {
  const file = solo("master", { board: ["###....###"], queue: ["I", "O"], inputs: [[10, "hard"], [20, "+left"]] });
  assert.deepEqual(timesOf({ ...file, until: 800 }, "appear"), [0, 710]);
  assert.equal(Math.min(...cellsAt(file, 860).map(([x]) => x)), 0);
});

Deno.test("Survival's garbage comes ever sooner until it wins, and only that scores", () => {
  const file = solo("survival", { options: { lockDelay: 60_000 }, until: 600_000 }), times = timesOf(file, "garbage");
  const waits = times.map((ms, i) => ms - (times[i - 1] ?? 0));
  assert.deepEqual([waits[0], waits[15]], [8000, 4000]);
  assert(waits.every((wait, i) => i === 0 || wait < waits[i - 1]));
  assert.deepEqual([stateAt(file).status, playerAt(file).score], ["over", 100 * times.length]);
  assert.equal(playerAt(solo("survival", { board: ["###....###"], queue: ["I"], inputs: taps("hard") })).score, 0);
});

Deno.test("Zen empties a full well and plays on, at the same level", () => {
  const file = solo("zen", { inputs: taps("hard ".repeat(200), 1, 1) });
  assert(eventsOf(file).filter(({ kind }) => kind === "sweep").length > 10);
  assert.deepEqual([stateAt(file).status, playerAt(file).pieces, playerAt(file).level], ["playing", 200, 1]);
});

Deno.test("Zen's time passes even when pieces fall and lock at once", () => {
  assert.equal(stateAt(solo("zen", { options: { level: 20, lockDelay: 0 }, until: 200 })).ms, 200);
});
