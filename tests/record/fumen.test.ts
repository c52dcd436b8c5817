import assert from "node:assert/strict";
import { encoder, Field } from "tetris-fumen";
import { BadInput } from "../../src/record/bad_input.ts";
import { readFumen } from "../../src/record/fumen.ts";
import { runGame } from "../../src/match/run.ts";
import { stateLine } from "../../src/match/state_line.ts";
import { writeGame } from "../../src/record/write.ts";

const FOUR_ROWS_AND_AN_I = "v115@9gI8AeI8AeI8AeI8KepIJ";

function queueOf(comment: string): string {
  return readFumen(encoder.encode([{ comment }])).players[0].queue!.map(({ shape }) => shape).join("");
}

Deno.test("a fumen gives endless Marathon without gravity, with its field and its piece", () => {
  const game = readFumen(FOUR_ROWS_AND_AN_I), [{ board, piece }] = stateLine(game, runGame(game)).players;
  assert.deepEqual([game.mode.id, game.options.goal, game.gravity], ["marathon", 0, false]);
  assert.deepEqual([board, piece?.shape], [Array(4).fill("#########."), "I"]);
});

Deno.test("a fumen keeps its colours and its empty rows, and only its first page counts", () => {
  const field = Field.create("T_________" + "__________" + "IJLOSZX___");
  const game = readFumen(encoder.encode([{ field }, { field: Field.create("XX________") }]));
  assert.deepEqual(stateLine(game, runGame(game)).players[0].board, ["T.........", "..........", "IJLOSZ#..."]);
});

Deno.test("a quiz gives the queue, with its held piece second", () => {
  const comments = ["#Q=[](T)SZ", "#Q=[I](T)SZ", "#Q=[I]()SZ", "#Q=[](T)O;a note", "IS IT A QUIZ"];
  assert.deepEqual(comments.map(queueOf), ["TSZ", "TISZ", "SIZ", "TO", ""]);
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
      }
    }
  }
});
