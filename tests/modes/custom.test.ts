import assert from "node:assert/strict";
import { KICK_SYSTEMS } from "../../src/modes/parts/srs.ts";
import { readGame } from "../../src/record/read.ts";
import { writeGame } from "../../src/record/write.ts";
import type { GameFile, Values } from "../support/games.ts";
import { cellsAt, eventsOf, placed, playerAt, range, repeat, solo, tally, taps, timesOf } from "../support/games.ts";

function dealt(options: Values, count: number): string[] {
  const events = eventsOf(solo("zen", { options, seed: 3, inputs: taps("hard ".repeat(count), 1, 1) }));
  return events.flatMap((event) => event.kind === "lock" ? event.piece.shape : []);
}

function isBagsOf(shapes: string[], size: number): boolean {
  return range(shapes.length / size).map((i) => tally(shapes.slice(i * size, (i + 1) * size)))
    .every((bag) => [...bag.values()].every((count) => count === size / 7));
}

/** The left player clears four rows at `atMs`, and the right one drops a piece at each of `dropsMs`. */
function attacked(options: Values, atMs: number, dropsMs: number[]): GameFile {
  const board = [...repeat(4, ".#########"), ".#......##"].reverse();
  return {
    mode: "versus",
    options: { rules: "modern", ...options },
    players: [
      { board, queue: [placed("I", [0, 17], 1)], inputs: [[atMs, "hard"]] },
      { inputs: dropsMs.map((ms) => [ms, "hard"]) },
    ],
  };
}

const garbageOf = (file: GameFile) => playerAt(file, undefined, 1).board.filter((row) => row.includes("#"));

Deno.test("a standard game's file lists no custom rule, and a custom one's keeps those that were set", () => {
  const written = (options: Values) => JSON.parse(writeGame(readGame({ mode: "sprint", options }))).options;
  assert.deepEqual(written({}), { level: 1, goal: 40 });
  assert.deepEqual(written({ width: 4, rotation: "srs+" }), { level: 1, goal: 40, width: 4, rotation: "srs+" });
});

Deno.test("a custom rule past its range is refused by name", () => {
  for (const options of [{ previews: 8 }, { width: 3 }, { width: 13 }, { spins: "some" }, { lockDelay: -1 }]) {
    assert.throws(() => readGame({ mode: "marathon", options }), new RegExp(Object.keys(options)[0]));
  }
});

Deno.test("every shape appears inside a well of every width", () => {
  for (const width of range(9, 4)) {
    for (const shape of "IJLOSTZ") {
      const xs = cellsAt(solo("marathon", { options: { width }, queue: [shape] })).map(([x]) => x);
      assert(Math.abs(Math.min(...xs) - (width - 1 - Math.max(...xs))) <= 1, `${shape} in ${width}`);
    }
  }
  assert.equal(playerAt(solo("sprint", { options: { width: 4 }, queue: ["I"], inputs: taps("hard") })).lines, 1);
});

Deno.test("with no hold, the action is refused", () => {
  assert.throws(() => readGame(solo("sprint", { options: { hold: false }, inputs: taps("hold") })), /hold/);
});

Deno.test("the number of previews does not change what is dealt", () => {
  for (const previews of [0, 1, 7]) assert.deepEqual(dealt({ previews }, 21), dealt({}, 21));
});

Deno.test("each randomizer deals in its own way", () => {
  const [bag7, bag14, random] = ["bag7", "bag14", "random"].map((randomizer) => dealt({ randomizer }, 140));
  assert.deepEqual([bag7, bag14, random].map((shapes) => isBagsOf(shapes, 7)), [true, false, false]);
  assert.deepEqual([bag14, random].map((shapes) => isBagsOf(shapes, 14)), [true, false]);
  assert.equal(new Set(random).size, 7);
});

Deno.test("SRS+ kicks the I alike in a mirror, and leaves the other shapes alone", () => {
  const { srs, "srs+": plus } = KICK_SYSTEMS;
  for (const orientation of range(4)) {
    const mirrored = plus("I", (4 - orientation) % 4, "ccw").map(([x, y]) => [0 - x, y]);
    assert.deepEqual(plus("I", orientation, "cw"), mirrored);
    assert.deepEqual(plus("T", orientation, "cw"), srs("T", orientation, "cw"));
  }
  assert.notDeepEqual(plus("I", 0, "cw"), srs("I", 0, "cw"));
});

Deno.test("`spins` says which shapes score one", () => {
  const spinOf = (spins: string, board: string[], piece: ReturnType<typeof placed>) =>
    eventsOf(solo("marathon", { options: { spins }, board, queue: [piece], inputs: taps("cw hard") }))
      .find((event) => event.kind === "clear")?.spin;
  const spins = (board: string[], piece: ReturnType<typeof placed>) =>
    ["t", "all", "none"].map((spins) => spinOf(spins, board, piece));
  assert.deepEqual(spins(["#.........", "...#######", "#.########"], placed("T", [1, 1], 3)), ["full", "full", "none"]);
  assert.deepEqual(spins(["##.#######", "##..######", "#...######"], placed("S", [2, 1], 3)), ["none", "full", "none"]);
});

Deno.test("a resting piece locks after `lockDelay`", () => {
  const lockMs = (lockDelay: number) =>
    timesOf(solo("marathon", { options: { lockDelay }, queue: [placed("O", [0, 0])], until: 3000 }), "lock")[0];
  assert.deepEqual([120, 500, 2500].map(lockMs), [120, 500, 2500]);
});

Deno.test("garbage waits for its delay, and rises no faster than its cap", () => {
  const risen = (options: Values, dropsMs: number[]) => garbageOf(attacked(options, 10, dropsMs)).length;
  assert.deepEqual([risen({}, [400]), risen({}, [600]), risen({ garbageDelay: 2000 }, [600])], [0, 4, 0]);
  assert.deepEqual([risen({ garbageCap: 1 }, [600]), risen({ garbageCap: 1 }, [600, 700])], [1, 2]);
});

Deno.test("the rows of an attack share a gap, unless garbage is messy", () => {
  const gaps = (garbageMess: number) => garbageOf(attacked({ garbageMess }, 10, [600])).map((row) => row.indexOf("."));
  assert.equal(new Set(gaps(0)).size, 1);
  assert(gaps(100).every((gap, i, all) => gap !== all[i + 1]));
});

Deno.test("from `suddenDeath` on, a clear sends a row more for every ten seconds", () => {
  const sent = (atMs: number) => playerAt(attacked({ suddenDeath: 1 }, atMs, [])).attack;
  assert.deepEqual([999, 1000, 10_999, 11_000].map(sent), [4, 5, 5, 6]);
});
