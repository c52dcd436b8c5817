import assert from "node:assert/strict";
import { encoder, Field } from "tetris-fumen";
import { BadInput } from "../../src/record/bad_input.ts";
import { readEachFumen, readFumen as readPages, writeFumen } from "../../src/record/fumen.ts";
import { boardSetupAt } from "../../src/record/position.ts";
import { readGame } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { stateLine } from "../../src/match/state_line.ts";
import { writeGame, writePosition } from "../../src/record/write.ts";
import { translatable } from "../support/causes.ts";

const FOUR_ROWS_AND_AN_I = "v115@9gI8AeI8AeI8AeI8KepIJ";

const readFumen = (text: string) => readPages(text).page(0).game;

/** As a quiz would give them. */
function piecesOf({ players: [{ hold, queue }] }: ReturnType<typeof readGame>): string {
  return `[${hold?.shape ?? ""}]${queue!.map(({ shape }) => shape).join("")}`;
}

function fumenOf(file: unknown): string {
  const game = readGame(file);
  return writeFumen(game.rules, [boardSetupAt(game, runGame(game))]);
}

const placing = (type: "T" | "O" | "I", x: number, y: number, lock = true) => ({
  operation: { type, rotation: "spawn" as const, x, y },
  flags: { lock },
});

Deno.test("a fumen gives endless Marathon without gravity, with its field and its piece", () => {
  const game = readFumen(FOUR_ROWS_AND_AN_I), [{ board, piece }] = stateLine(game, runGame(game)).players;
  assert.deepEqual([game.mode.id, game.options.goal, game.gravity], ["marathon", 0, false]);
  assert.deepEqual([board, piece?.shape], [Array(4).fill("#########."), "I"]);
});

Deno.test("a fumen keeps its colours and its empty rows", () => {
  const field = Field.create("T_________" + "__________" + "IJLOSZX___");
  const game = readFumen(encoder.encode([{ field }, { field: Field.create("XX________") }]));
  assert.deepEqual(stateLine(game, runGame(game)).players[0].board, ["T.........", "..........", "IJLOSZ#..."]);
});

Deno.test("a quiz gives the queue and fills the hold", () => {
  const comments = ["#Q=[](T)SZ", "#Q=[I](T)SZ", "#Q=[I]()SZ", "#Q=[](T)O;a note", "IS IT A QUIZ"];
  const games = comments.map((comment) => readFumen(encoder.encode([{ comment }])));
  assert.deepEqual(games.map(piecesOf), ["[]TSZ", "[I]TSZ", "[I]SZ", "[]TO", "[]"]);
  const file = JSON.parse(writePosition(games[1]));
  assert.deepEqual(file.players, [{ board: [], queue: ["T", "S", "Z"], hold: "I" }]);
  const [{ piece, hold }] =
    runGame(readGame({ ...file, players: [{ ...file.players[0], inputs: [[1, "hold"]] }], until: 1 })).players;
  assert.deepEqual([piece?.shape, hold?.shape], ["I", "T"]);
});

Deno.test("a hold is refused where the rules have none, and is written only where there is one", () => {
  assert.throws(() => readGame({ mode: "fruit", players: [{ hold: "T" }] }), /hold: these rules have no hold/);
  assert.throws(() => readGame({ mode: "sprint", players: [{ hold: { shape: "T", at: [4, 4] } }] }), /hold: at: /);
  const written = (hold?: unknown) => JSON.parse(writeGame(readGame({ mode: "harvest", players: [{ hold }] })));
  assert.deepEqual(written({ shape: "l", fruits: "gab" }).players[0].hold, { shape: "L", fruits: "gab" });
  assert.deepEqual(Object.keys(written().players[0]), ["handling", "inputs"]);
});

Deno.test("every page is read, and the pieces from each page on are its queue", () => {
  const pages = [placing("T", 1, 9, false), { ...placing("T", 1, 0), comment: "Flat" }, placing("O", 4, 0), {}];
  const fumen = readPages(encoder.encode(pages)), read = pages.map((_, i) => fumen.page(i));
  assert.deepEqual([fumen.pageCount, ...read.map(({ game }) => piecesOf(game))], [4, "[]TO", "[]TO", "[]O", "[]"]);
  assert.deepEqual(JSON.parse(writePosition(read[3].game)).players[0].board, [".T..OO....", "TTT.OO...."]);
  assert.deepEqual([read[1].comment, read[2].placed?.cells], ["Flat", [[4, 0, 0], [5, 0, 0], [4, 1, 0], [5, 1, 0]]]);

  const quiz = readPages(
    encoder.encode([{ ...placing("T", 1, 0), comment: "#Q=[](O)T" }, placing("O", 4, 0), placing("I", 7, 0)]),
  );
  assert.deepEqual([0, 1].map((i) => piecesOf(quiz.page(i).game)), ["[]OTI", "[]OI"]);
});

Deno.test("a fumen broken at any place keeps all its pages, and words after it add none", () => {
  const bare = encoder.encode([placing("T", 1, 0), placing("O", 4, 0), { field: Field.create("XX________") }]);
  for (let at = 5; at < bare.length; at++) {
    assert.equal(readPages(`${bare.slice(0, at)}\n${bare.slice(at)} so what do you say`).pageCount, 3);
  }
});

Deno.test("each fumen in a text is read, and a damaged one is named", () => {
  const chat = `From david123@example.org: ${FOUR_ROWS_AND_AN_I}\nhttps://example.org/?v115@vhAAgH`;
  assert.deepEqual(readEachFumen(chat).map(piecesOf), ["[]I", "[]"]);
  assert.throws(() => readEachFumen(`${chat} v115@vhB`), /fumen 3: is cut short/);
});

Deno.test("a position survives the way to a fumen and back, full rows and all", () => {
  const board = ["T.........", ...Array(20).fill(".........."), "IJLOSZT###", "#########."];
  for (const pieces of [{ queue: [] }, { queue: ["T", "O"], hold: "I" }, { queue: [], hold: "Z" }]) {
    const back = readFumen(fumenOf({ mode: "sprint", players: [{ board, ...pieces }] }));
    assert.deepEqual(JSON.parse(writePosition(back)).players, [{ board, ...pieces }]);
  }
});

Deno.test("a game that was played gives its last board, its hold, its piece and its previews", () => {
  const played = { queue: [..."OITSZLJOI"], inputs: [[1, "hard"], [500, "hold"]] };
  const back = readFumen(fumenOf({ mode: "marathon", players: [played] }));
  assert.equal(piecesOf(back), "[I]TSZLJOI");
  assert.deepEqual(JSON.parse(writePosition(back)).players[0].board, ["....OO....", "....OO...."]);
});

Deno.test("what a fumen cannot hold is refused", () => {
  assert.throws(() => fumenOf({ mode: "fruit" }), /has fruit/);
  assert.throws(() => fumenOf({ mode: "can" }), /is in 3D/);
  assert.throws(() => fumenOf({ mode: "dig", players: [{ board: Array(24).fill("#.........") }] }), /24 rows high/);
});

Deno.test("a fumen is found inside an address, escaped or broken into lines", () => {
  const bare = encoder.encode([{ field: Field.create("IJLOSZTX_I".repeat(8)), comment: "#Q=[](T)SZ" }]);
  const pasted = [
    `https://example.org/fumen/?${bare}#english.js`,
    `https://example.org/#?d=${encodeURIComponent(bare)}&p=1`,
    bare.replace("v115", "m115").replaceAll("?", "\n"),
  ];
  for (const text of pasted) assert.equal(writeGame(readFumen(text)), writeGame(readFumen(bare)));
});

Deno.test("a fumen is found inside any text from a chat", () => {
  const bare = encoder.encode([{ field: Field.create("IJLOSZTX_I".repeat(8)), comment: "#Q=[](T)SZ" }]);
  const chats = [
    "`*`",
    "```\n*\n```",
    "Setup: *",
    "* try this",
    "(*).",
    "Is it *? I think so",
    "100% *\nok",
    "* v115@vhAAgH",
  ];
  for (const fumen of [bare, bare.replaceAll("?", "?\r\n"), bare.replaceAll("?", "\u00a0")]) {
    for (const chat of chats) assert.equal(writeGame(readFumen(chat.replace("*", fumen))), writeGame(readFumen(bare)));
  }
});

Deno.test("a fumen past the limit is refused, and a long chat after one is not", () => {
  assert.throws(() => readFumen(`v115@${"vhAAgH".repeat(4000)}`), /limit of 20000 characters/);
  assert.equal(readFumen(FOUR_ROWS_AND_AN_I + " so".repeat(100_000)).players[0].queue![0].shape, "I");
});

Deno.test("a fumen cut short or of an unknown version is refused, and any other damage is read or refused", () => {
  assert.throws(() => readFumen("v115@"), /cut short or damaged/);
  assert.throws(() => readFumen(FOUR_ROWS_AND_AN_I.slice(0, -1)), /cut short or damaged/);
  assert.throws(() => readFumen("v105@7eAA"), /allowed: v115, v110$/);
  for (let at = 0; at < FOUR_ROWS_AND_AN_I.length; at++) {
    for (const letter of "Aax09+/") {
      try {
        runGame(readFumen(FOUR_ROWS_AND_AN_I.slice(0, at) + letter + FOUR_ROWS_AND_AN_I.slice(at + 1)));
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        translatable(error.message);
      }
    }
  }
});
