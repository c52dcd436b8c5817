/** Text with no fonts to be had. tests/system/fonts.system.ts has it with them. */
import assert from "node:assert/strict";
import { distanceField, FIELD_REACH } from "../../src/platform/shared/fonts/distance_field.ts";
import { unbrokenPieces } from "../../src/platform/shared/fonts/line_ends.ts";
import { standingOrder } from "../../src/platform/shared/fonts/reading_order.ts";
import { areFontsLoading, lineOf, prepareText, setFontSource, withFonts } from "../../src/scene/fonts.ts";
import { textWidth, wrap } from "../../src/scene/text.ts";
import { shortened } from "../../src/view/ui/label.ts";
import { lose, startApp } from "../support/pretend_desktop.ts";

const FAMILY = "👨‍👩‍👧";
const boxesIn = (words: string) => lineOf(words).glyphs.filter(({ glyph }) => glyph === "box").length;

Deno.test("European text asks for no font, and a shaper that cannot be loaded leaves one box a character", async () => {
  using _ = { [Symbol.dispose]: () => setFontSource(undefined) };
  let asked = 0;
  setFontSource(() => Promise.reject(new Error(`refusal ${++asked}`)));
  const european = "«\u00a0Cœur\u202f!» „GRÜẞE“ ¿ñ? ¡ã! Ștefan e\u0301 Ёж №1 – …";
  await prepareText(`${european}\n←`, "fr");
  assert.deepEqual([boxesIn(european), areFontsLoading(), asked], [0, false, 0]);
  assert.deepEqual([boxesIn(`a${FAMILY}山`), areFontsLoading()], [0, true]);
  assert.deepEqual([await withFonts(() => boxesIn(`a${FAMILY}山`)), boxesIn("田"), asked], [2, 1, 1]);
});

Deno.test("text is cut short between characters, and never wraps at a no-break space", () => {
  assert.equal(shortened(FAMILY.repeat(9), 10, textWidth(`${FAMILY.repeat(2)}…`, 10) + 1), `${FAMILY.repeat(2)}…`);
  assert.deepEqual(wrap("Prêt\u202f? 3\u00a0000 points", 10, 1), ["Prêt\u202f?", "3\u00a0000", "points"]);
  assert.deepEqual(wrap("one two three", 10, 1, 2), ["one", "two three"]);
});

Deno.test("Japanese and Chinese break between characters but not before a closing mark, and Korean between words", () => {
  assert.deepEqual(unbrokenPieces("「連鎖」で、ショート。Space"), ["「連", "鎖」", "で、", "ショー", "ト。", "Space"]);
  assert.deepEqual(unbrokenPieces("消除，得30分！"), ["消", "除，", "得", "30分！"]);
  assert.deepEqual(unbrokenPieces("Space를 눌러 3개(연쇄)"), ["Space를 ", "눌러 ", "3개(연쇄)"]);
});

Deno.test("Hebrew stands from right to left, and a sentence round it from left to right", () => {
  const standing = (words: string) => standingOrder([...words]).map(({ grapheme }) => grapheme);
  assert.deepEqual(standing("אב(ג)!"), ["!", "(", "ג", ")", "ב", "א"]);
  assert.deepEqual(standing("אב won"), ["ב", "א", ..." won"]);
});

Deno.test("strokes that overlap or touch have no seam in their distance field", () => {
  const bar = (left: number, right: number) =>
    [[left, 6, right, 6], [right, 6, right, 18], [right, 18, left, 18], [left, 18, left, 6]].flat();
  const whole = distanceField(bar(6, 30), 36, 24), rowOf = (field: Uint8Array) => field.subarray(12 * 36, 13 * 36);
  assert.deepEqual([whole[0], rowOf(whole)[6], rowOf(whole)[18]], [
    0,
    Math.round(127.5 * (1 + 0.5 / FIELD_REACH)),
    255,
  ]);
  for (const end of [18, 22]) assert.deepEqual(distanceField([...bar(6, end), ...bar(18, 30)], 36, 24), whole);
});

Deno.test("a name is pasted into the top ten, and Backspace takes a whole character", () => {
  const game = startApp({ mode: "fruit" });
  lose(game);
  game.tap("Enter");
  game.seen.clipboard = `\u200f Nguye\u0302\u0303n${FAMILY}\n`;
  game.down("ControlLeft");
  game.tap("KeyV");
  game.up("ControlLeft");
  assert(game.shows(`${FAMILY}_`));
  game.tap("Backspace Backspace Backspace Enter KeyQ");
  assert.equal(game.seen.settings.player.name, "Nguy");
});
