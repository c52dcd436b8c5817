import assert from "node:assert/strict";
import { type Entry, placed, solo, taps, timesOf } from "../support/games.ts";

/** When an O that starts at rest on `board` locks. */
function lockMs(inputs: Entry[], board: string[] = []): number {
  return timesOf(solo("marathon", { board, queue: [placed("O", [4, board.length])], inputs, until: 9000 }), "lock")[0];
}

Deno.test("a piece locks 500 ms after it comes to rest", () => {
  assert.equal(lockMs([]), 500);
  assert.deepEqual(timesOf(solo("marathon", { queue: [placed("O", [4, 1])], until: 1600 }), "lock"), [1500]);
});

Deno.test("a move or a turn restarts the lock delay, even in its last tick", () => {
  assert.equal(lockMs([[300, "left"]]), 800);
  assert.equal(lockMs([[500, "cw"]]), 1000);
});

Deno.test("a blocked move and soft drop neither restart nor shorten the lock delay", () => {
  assert.equal(lockMs([[0, "left"], [0, "left"], [0, "left"], [0, "left"], [300, "left"]]), 500);
  assert.equal(lockMs([[300, "+soft"]]), 500);
});

Deno.test("the lock delay restarts 15 times and no more", () => {
  const shuffle = taps("left right ".repeat(15), 100, 100);
  assert.deepEqual([14, 15, 16, 30].map((moves) => lockMs(shuffle.slice(0, moves))), [1900, 2000, 2000, 2000]);
});

Deno.test("turns that lift a piece off the floor and put it back all count toward the 15", () => {
  // Half turns stand a T on its point and lift it again, so it is at rest after each odd one.
  const file = solo("marathon", {
    queue: [placed("T", [4, 0])],
    inputs: taps("flip ".repeat(17), 100, 100),
    until: 3000,
  });
  assert.deepEqual(timesOf(file, "lock"), [2000]);
});

Deno.test("a new lowest row renews the 15 restarts", () => {
  const onLedge = taps("left right ".repeat(7), 100, 100);
  const offLedge: Entry[] = [[1500, "right"], [1500, "soft"]];
  assert.equal(lockMs([...onLedge, ...offLedge, ...taps("right left ".repeat(15), 1600, 100)], ["#####....."]), 3500);
});

Deno.test("a piece that has left its ledge does not lock in the air", () => {
  assert.equal(lockMs([[400, "right"]], ["#####....."]), 1500);
  assert.equal(lockMs([...taps("cw ".repeat(15)), [400, "right"]], ["#####....."]), 1500);
});

Deno.test("turning every 100 ms on the floor still locks, whatever the shape and the turn", () => {
  for (const shape of "IOTSZLJ") {
    for (const turns of ["cw cw ", "ccw ccw ", "flip flip ", "cw ccw "]) {
      const file = solo("marathon", { queue: [placed(shape, [4, 0])], inputs: taps(turns.repeat(40), 100, 100) });
      // 15 turns and the delay make 2,000 ms, and one more may be needed to land. A kick can leave an I a fall short.
      assert.ok(
        timesOf(file, "lock")[0] <= (shape === "I" ? 3100 : 2100),
        `${shape} ${turns}: ${timesOf(file, "lock")}`,
      );
    }
  }
});
