/** Versus for more than two, and races. */
import assert from "node:assert/strict";
import { type Entry, eventsOf, type GameFile, placed, range, repeat, type Seat, stateAt } from "../support/games.ts";

/** Clears one row, and so attacks by one under classic rules, 200 ms after each of these times. */
function attacker(times: number[], more: Entry[] = []): Seat {
  const inputs = [...times.map((ms): Entry => [ms, "hard"]), ...more].sort((a, b) => a[0] - b[0]);
  return { board: repeat(times.length, "....######"), queue: times.map(() => placed("I", [2, 14])), inputs };
}

function loser(ms: number): Seat {
  return { queue: [placed("O", [5, 1]), placed("O", [5, 1])], inputs: [[ms, "hard"]] };
}

const match = (players: Seat[], until = 2000): GameFile => ({ mode: "versus", players, until });

function targetsOf(file: GameFile, seat: number): number[] {
  return eventsOf(file).flatMap((event) => event.kind === "attack" && event.seat === seat ? event.to : []);
}

Deno.test("whoever loses is out, and the rest play on until one stands", () => {
  const file = match([loser(300), {}, loser(100), loser(700)]);
  assert.deepEqual([stateAt(file, 699).status, stateAt(file, 699).places], ["playing", undefined]);
  const { ms, status, winner, places } = stateAt(file);
  assert.deepEqual({ ms, status, winner, places }, { ms: 700, status: "over", winner: 1, places: [3, 1, 4, 2] });
});

Deno.test("players out in the same tick share the better place, and if none stands it is a draw", () => {
  assert.deepEqual(stateAt(match([{}, loser(200), loser(200), loser(100)])).places, [1, 2, 2, 4]);
  const { winner, places } = stateAt(match([loser(200), loser(100), loser(200)]));
  assert.deepEqual([winner, places], ["draw", [1, 3, 1]]);
  assert.deepEqual(stateAt(match([loser(5)])).places, [2, 1]);
});

Deno.test("a board that is out stays as it was, whatever is pressed", () => {
  const file = match([{ ...loser(100), inputs: [[100, "hard"], [500, "hard"]] }, attacker([300]), {}]);
  assert.deepEqual(stateAt(file).players[0], stateAt(file, 100).players[0]);
});

Deno.test("each attack goes whole to one standing rival, in turn from the next seat up", () => {
  const times = [10, 300, 600, 900];
  assert.deepEqual(targetsOf(match([{}, attacker(times), {}, {}]), 1), [2, 3, 0, 2]);
  const file = match([{}, attacker(times), {}, loser(250)]);
  assert.deepEqual(targetsOf(file, 1), [2, 0, 2, 0]);
  assert.deepEqual(stateAt(file).players.map(({ board }) => board.length), [2, 0, 2, 2]);
});

Deno.test("a player can aim at their last attacker, and goes in turn while there is none", () => {
  const aimed = attacker([10, 600, 900, 1200], [[0, "aimAttacker"], [1150, "aimInTurn"]]);
  assert.deepEqual(targetsOf(match([aimed, {}, {}, attacker([250])]), 0), [1, 3, 3, 2]);
});

Deno.test("a player can aim at the standing rival with the most points", () => {
  const aimed = attacker([600, 1200], [[0, "AIMLEADER"]]);
  const file = match([aimed, {}, attacker([10]), attacker([10, 300], [[1000, "resign"]])]);
  assert.deepEqual(targetsOf(file, 0), [3, 2]);
});

Deno.test("only versus has aims", () => {
  assert.throws(() => stateAt({ mode: "sprint", players: [{ inputs: [[0, "aimLeader"]] }, {}] }), /unknown action/);
});

Deno.test("the handicaps are for the first two seats", () => {
  const { players } = stateAt({ ...match([{}, {}, {}], 0), options: { level: 3, leftLevel: 5 } });
  assert.deepEqual(players.map(({ level }) => level), [5, 3, 3]);
});

function clearer(ms: number, rows = 1): Seat {
  return { board: repeat(rows, ".#########"), queue: [placed("I", [0, 9], 1)], inputs: [[ms, "hard"]] };
}

const resigning = (seat: Seat, ms: number): Seat => ({ ...seat, inputs: [...seat.inputs ?? [], [ms, "resign"]] });

Deno.test("in a race each plays as they would alone, with the same pieces and no garbage", () => {
  for (const mode of ["marathon", "classic", "dig"]) {
    const players = [clearer(100, 4), {}, clearer(200, 2)], file = { mode, seed: 3, until: 5000 };
    const alone = players.map((seat) => stateAt({ ...file, players: [seat] }).players[0]);
    assert.deepEqual(stateAt({ ...file, players }).players, alone);
  }
});

Deno.test("a race against the clock lasts until all have ended: finishers by time, then the rest by rows", () => {
  const players = [clearer(700, 4), resigning(clearer(50), 60), clearer(300, 2), resigning({}, 900), clearer(300, 2)];
  const file = { mode: "sprint", options: { goal: 2 }, players, until: 5000 };
  assert.equal(stateAt(file, 699).status, "playing");
  const { ms, status, winner, places } = stateAt(file);
  assert.deepEqual({ ms, status, winner, places }, {
    ms: 900,
    status: "over",
    winner: "draw",
    places: [3, 4, 1, 5, 1],
  });
});

Deno.test("in a race for points, reaching the goal comes first and then the score", () => {
  const spinless = { ...clearer(10, 3), board: [...repeat(3, ".#########"), "#.########"] };
  const players = [resigning(spinless, 20), clearer(500, 4), resigning({}, 900)];
  const file = { mode: "marathon", options: { goal: 4 }, players, until: 5000 };
  assert.deepEqual([stateAt(file).winner, stateAt(file).places], [1, [2, 1, 3]]);
  const endless = { mode: "classic", players: [resigning({}, 900), resigning(clearer(10), 300)], until: 5000 };
  assert.deepEqual(stateAt(endless).places, [2, 1]);
});

Deno.test("eight may play any mode, and nine are refused", () => {
  assert.equal(stateAt({ mode: "can", players: range(8).map(() => ({})) }).players.length, 8);
  assert.throws(() => stateAt(match(range(9).map(() => ({})))), /players: versus takes at most 8, not 9/);
});

Deno.test("the state line has the most steps that one lock has set off", () => {
  const queue = [placed("I", [6, 9], 0, "bgpg")], inputs: Entry[] = [[0, "hard"]];
  const file = { mode: "fruit", players: [{ board: ["..a.......", "aabb......"], queue, inputs }] };
  assert.deepEqual([0, 200, 400, 900].map((ms) => stateAt(file, ms).players[0].chain), [0, 1, 2, 2]);
});
