import assert from "node:assert/strict";
import { dealtOf, FACINGS, locationOf, pieceAtLocation, type TbpMove } from "../../src/bots/tbp/location.ts";
import { MARATHON } from "../../src/modes/marathon.ts";
import { openBackend } from "../../src/platform/tbp/backend.ts";
import { startMessage } from "../../src/platform/tbp/positions.ts";
import { afterDrawing, dealingOf, randomizerOf } from "../../src/platform/tbp/randomizer.ts";
import { BadInput } from "../../src/record/bad_input.ts";
import { cellsOf } from "../../src/sim/piece.ts";
import { cellsName, referencePlacements, ruggedWell } from "../bots/reference.ts";

/** `rows` are highest first, as in a game file. */
function start(queue: string, rows: string[] = [], more = {}) {
  const board = Array.from(
    { length: 40 },
    (_, y) => [...rows.at(-1 - y) ?? ".........."].map((c) => c === "." ? null : c),
  );
  return { type: "start", hold: null, queue: [...queue], combo: 0, back_to_back: false, board, ...more };
}

function open() {
  const said: { type: string; moves: TbpMove[] }[] = [], hear = openBackend((message) => said.push(message as never));
  const tell = (...messages: object[]) => messages.every((message) => hear(JSON.stringify(message)));
  const suggest = (...before: object[]) => (tell(...before, { type: "suggest" }), said.at(-1)!.moves);
  return { said, hear, tell, suggest };
}

Deno.test("the centre of a piece is the cell that the protocol says", () => {
  const cells = (type: string) =>
    (["north", "east", "south", "west"] as const).map((orientation) =>
      cellsOf(pieceAtLocation({ type, orientation, x: 5, y: 5 })).map(([x, y]) => `${x}${y}`).sort().join(" ")
    );
  assert.deepEqual(cells("I"), ["45 55 65 75", "53 54 55 56", "35 45 55 65", "54 55 56 57"]);
  assert.deepEqual(cells("O"), ["55 56 65 66", "54 55 64 65", "44 45 54 55", "45 46 55 56"]);
  assert.deepEqual(cells("L"), ["45 55 65 66", "54 55 56 64", "44 45 55 65", "46 54 55 56"]);
  for (const type of "IOTLJSZ") {
    for (const orientation of FACINGS) {
      assert.deepEqual(locationOf(pieceAtLocation({ type, orientation, x: 3, y: 7 })), {
        type,
        orientation,
        x: 3,
        y: 7,
      });
    }
  }
});

Deno.test("it greets, takes any rules, ignores what it does not know, and stops at quit", () => {
  const { said, hear, tell } = open();
  assert(
    tell({ type: "rules", randomizer: "new_kind", more: 1 }, { type: "ponder" }, { type: "toString" }) && hear(" \r"),
  );
  assert.deepEqual(said.map(({ type }) => type), ["info", "ready"]);
  assert.deepEqual(Object.keys(said[0]), ["type", "name", "version", "author", "features"]);
  assert(!tell({ type: "quit" }));
});

Deno.test("it names a T-spin, from the queue or from the hold", () => {
  const slot = ["GG........", "G...GGGGGG", "GG.GGGGGGG", "GGGGG.GGGG"];
  const spin = [{ location: { type: "T", orientation: "south", x: 2, y: 2 }, spin: "full" }];
  assert.deepEqual(open().suggest(start("T", slot)), spin);
  assert.deepEqual(open().suggest(start("O", slot, { hold: "T" })), spin);
});

Deno.test("it follows a move that it did not suggest, and the hold that this implies", () => {
  const move = { location: { type: "I", orientation: "south", x: 2, y: 0 }, spin: "none" };
  const news = [..."TL"].map((piece) => ({ type: "new_piece", piece }));
  const followed = open().suggest(start("SIO"), { type: "play", move }, ...news);
  assert.deepEqual(followed, open().suggest(start("OTL", ["IIII......"], { hold: "S" })));
  assert.equal(followed.length, 1);
});

Deno.test("on rugged boards its moves need no half turn, and claim no spin that they cannot make", () => {
  const standard = MARATHON.rules({}),
    rules = { ...standard, actions: standard.actions.filter((one) => one !== "flip") };
  const { suggest } = open();
  for (let seed = 0; seed < 70; seed++) {
    const well = ruggedWell(rules.size, seed, 6), dealt = dealtOf("IOTLJSZ"[seed % 7]);
    const [{ location, spin }] = suggest(
      startMessage({ well, queue: [dealt], hold: null, combo: 0, lastClearHard: false }),
    );
    const from = rules.place(well, rules.shapes[dealt.shape], dealt.paint, 0)!;
    const found = referencePlacements(rules, well, from).get(cellsName(pieceAtLocation(location)));
    assert(found && (spin === "none" || found.spin === spin), `seed ${seed}`);
  }
});

Deno.test("it counts the bag from what it is told, and does without where that makes no sense", () => {
  for (const dealing of [{ randomizer: "bag7", bag: [..."LT"] }, { randomizer: "bag14", bag: [..."IIZ"] }]) {
    assert.deepEqual(dealingOf(randomizerOf({ randomizer: dealing.randomizer }, dealing.bag)), dealing);
  }
  const drawn = (types: string) =>
    [...types].reduce(afterDrawing, dealingOf({ type: "seven_bag", bag_state: ["T"] })).bag;
  assert.deepEqual(["T", "TS", "S", "ST"].map(drawn), [[], [..."IJLOTZ"], undefined, undefined]);
  const uneven = { type: "general_bag", current_bag: { I: 1e9 }, filled_bag: { I: 1e9 } };
  for (const randomizer of [uneven, { type: "uniform" }, { type: "seven_bag" }, { type: "new_kind" }, 7]) {
    assert.equal(dealingOf(randomizer).bag, undefined);
    assert.equal(open().suggest(start("TTTTTT", [], { randomizer })).length, 1);
  }
});

Deno.test("with no piece, or no room for it, it has no move", () => {
  assert.deepEqual(open().suggest(start("")), []);
  assert.deepEqual(open().suggest(start("TO", Array(22).fill("GGGGGGGGG."))), []);
  assert.equal(open().suggest(start(""), { type: "new_piece", piece: "T" }).length, 1);
});

Deno.test("a bad message is refused by its field, and the next game is played all the same", () => {
  const play = (location: object) => ({
    type: "play",
    move: { location: { orientation: "north", x: 4, y: 0, ...location } },
  });
  const refusals: [unknown, RegExp][] = [
    [[], /is not a JSON object with a "type"/],
    [{ type: "start" }, /^start\.queue: is missing/],
    [start("TX"), /^start\.queue\[1\]: must be one of I, O, T/],
    [start("T", ["GG"]), /^start\.board\[0\]: must be a list of 10 cells/],
    [start("T", [], { combo: -1 }), /^start\.combo/],
    [play({ type: "T", x: 0.5 }), /^play\.move\.location\.x: must be a whole number/],
    [play({ type: "T", x: 1e15 }), /^play\.move: does not fit/],
    [play({ type: "Z" }), /^play\.move: is not a piece that can be played now/],
  ];
  const { tell, suggest, said } = open();
  for (const [message, words] of refusals) {
    assert.equal(suggest(start("TO")).length, 1);
    assert.throws(() => tell(message as object), (error) => error instanceof BadInput && words.test(error.message));
  }
  assert.throws(() => suggest({ type: "stop" }), /needs a "start" first/);
  assert.deepEqual(said.at(-1), { type: "suggestion", moves: [] });
});
