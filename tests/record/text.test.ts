import assert from "node:assert/strict";
import { charactersOf, clipped, oneLine, printableJson } from "../../src/record/text.ts";

const CHARACTERS = ["a", "e\u0301", "🍎", "👨‍👩‍👧", "🇸🇪", "林"];
const TURNING = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069";

Deno.test("characters are counted, and clipped, as people see them", () => {
  assert.deepEqual(charactersOf(CHARACTERS.join("")), CHARACTERS);
  for (const character of CHARACTERS) {
    assert.equal(clipped(character.repeat(40), 40), character.repeat(40));
    assert.equal(clipped(character.repeat(41), 40), character.repeat(40));
  }
});

Deno.test("a pile of accents on one letter is clipped too", () => {
  assert.equal(clipped("e".padEnd(1e6, "\u0301"), 2).length, 64);
});

Deno.test("what is printed holds no terminal code and no change of direction", () => {
  for (const mark of `${TURNING}\x1b\x9b\u2028`) {
    assert.equal(oneLine(`a${mark}👨‍👩‍👧`), "a 👨‍👩‍👧");
    assert.match(printableJson(mark + mark), /^[ -~]+$/);
    assert.equal(JSON.parse(printableJson(mark + mark)), mark + mark);
  }
});
