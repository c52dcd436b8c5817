import assert from "node:assert/strict";
import * as fc from "fast-check";
import { VERSUS } from "../../src/modes/versus.ts";
import {
  cellsAt,
  type Entry,
  eventsOf,
  type GameFile,
  placed,
  playerAt,
  range,
  repeat,
  type Seat,
  stateAt,
  taps,
  timesOf,
  versus,
} from "../support/games.ts";
import { randomGame } from "../support/random_games.ts";

const RULE_SETS = ["classic", "fruit", "modern", "box"];

Deno.test("the wells are 10 x 15 under Classic rules, and each mode's own under the others", () => {
  const tops = RULE_SETS.map((rules) =>
    Math.max(...cellsAt(versus(rules, { queue: [rules === "box" ? "tee" : "T"] }, {})).map(([, y]) => y))
  );
  assert.deepEqual(tops, [14, 19, 20, 9]);
});

for (const rules of RULE_SETS) {
  Deno.test(`${rules}: one player's keys never freeze the other`, () => {
    const inputs: Entry[] = [
      [5, "+left"],
      [300, "-left"],
      [310, "cw"],
      [400, "+right"],
      [900, "hard"],
      [950, "+soft"],
      [1050, "-soft"],
    ];
    const busy: Entry[] = [[0, "+right"], [0, "+soft"], ...taps("left cw ccw ".repeat(60), 1, 5)];
    const seen = (other: Entry[]): unknown =>
      eventsOf(versus(rules, { inputs: other }, { inputs }, 3000)).filter(({ seat }) => seat === 1);
    assert.deepEqual(seen(busy), seen([]));
  });

  Deno.test(`${rules}: a player never waits for the other's piece to land`, () => {
    const file = versus(rules, { inputs: taps("hard hard", 10, 10) }, {}, 20);
    assert.deepEqual([timesOf(file, "appear", 0), timesOf(file, "appear", 1)], [[0, 10, 20], [0]]);
  });

  Deno.test(`${rules}: both get the same pieces whatever they do, and the same places while their boards agree`, () => {
    const appeared = (seat: number, file: GameFile): unknown[] => {
      return eventsOf(file).flatMap((event) => event.kind === "appear" && event.seat === seat ? [event.piece] : []);
    };
    const file = versus(rules, { inputs: taps("hard hard", 1, 700) }, {
      inputs: taps("left cw hard right right hard", 1, 250),
    }, 2000);
    assert.equal(appeared(0, file).length, 3);
    assert.deepEqual(appeared(0, file), appeared(1, file));
  });

  Deno.test(`${rules}: swapping the seats swaps the result`, async () => {
    const winners = new Set<unknown>();
    await fc.assert(
      fc.property(randomGame(VERSUS, { options: { rules, leftLevel: 0, rightLevel: 0 } }), (file) => {
        const one = stateAt(file), other = stateAt({ ...file, players: file.players!.toReversed() });
        assert.deepEqual([other.ms, other.status, other.players], [one.ms, one.status, one.players.toReversed()]);
        assert.equal(other.winner, typeof one.winner === "number" ? 1 - one.winner : one.winner);
        winners.add(one.winner);
      }),
      { seed: 1, numRuns: 25 },
    );
    assert.ok(winners.has(0) || winners.has(1), "no random game was ever won");
  });

  Deno.test(`${rules}: the player left standing wins, and both out in one tick is a draw`, () => {
    const rash: Seat = { inputs: taps("hard ".repeat(400), 50, 50) };
    const results = [[rash, {}], [{}, rash], [rash, rash]].map(([left, right]) => {
      const { status, winner } = stateAt(versus(rules, left, right));
      return [status, winner];
    });
    assert.deepEqual(results, [["over", 1], ["over", 0], ["over", "draw"]]);
  });
}

Deno.test("three keys for each player in one tick all act", () => {
  const start = placed("T", [4, 9]);
  const file = versus("classic", { queue: [start], inputs: taps("+left +ccw +soft", 5) }, {
    queue: [start],
    inputs: taps("+right +cw +soft", 5),
  });
  assert.deepEqual(cellsAt(file, 5, 0), [[3, 7], [4, 8], [3, 8], [3, 9]]);
  assert.deepEqual(cellsAt(file, 5, 1), [[5, 9], [4, 8], [5, 8], [5, 7]]);
});

Deno.test("one player's clear does not hold up the other's fall", () => {
  const file = versus(
    "fruit",
    { board: ["ggg......."], queue: [placed("I", [8, 0], 0, "gabp")], inputs: taps("hard", 700) },
    {},
    1600,
  );
  assert.deepEqual(timesOf(file, "fall", 1), [800, 1600]);
});

Deno.test("each seat may have its own starting level", () => {
  const file = { mode: "versus", options: { level: 2, rightLevel: 20 }, until: 700 };
  assert.deepEqual(range(2).map((seat) => [playerAt(file, 0, seat).level, timesOf(file, "fall", seat)[0]]), [[2, 680], [
    20,
    50,
  ]]);
});

Deno.test("Box against Box has no goal", () => {
  const left = { board: repeat(12, "###/###/###"), queue: ["bonus"], inputs: taps("hard") };
  const { status, players } = stateAt({
    ...versus("box", left, {}, 300),
    options: { rules: "box", size: 3, height: 30 },
  });
  assert.deepEqual([status, players[0].lines], ["playing", 12]);
});
