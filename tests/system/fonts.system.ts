/** Text in the fonts beyond the atlas: its shapes, its widths and its pixels. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as fc from "fast-check";
import { decode } from "fast-png";
import { shotScene, shotShow } from "../../src/app/rounds/shot.ts";
import { offerFonts, readFont } from "../../src/platform/desktop/fonts.ts";
import type { ReadFont } from "../../src/platform/shared/fonts/font_shelf.ts";
import { createTypesetter } from "../../src/platform/shared/fonts/typesetter.ts";
import { readGame } from "../../src/record/read.ts";
import { WHITE } from "../../src/scene/colour.ts";
import { lineOf, prepareText, setFontSource, setTextLanguage, withFonts } from "../../src/scene/fonts.ts";
import type { TracedGlyph } from "../../src/scene/glyphs.ts";
import { addTracedQuad } from "../../src/scene/quads.ts";
import { createScene } from "../../src/scene/scene.ts";
import { DESK } from "../../src/scene/sheet.ts";
import { textWidth, wrap } from "../../src/scene/text.ts";
import { ROOT } from "./support/game_window.ts";
import { pictureOf } from "./support/same_picture.ts";
import { scratchFolder } from "./support/server.ts";

const NAMES = ["Nguyễn", "Ψυχή ἀρχή", "山田たろう", "简体繁體", "김민준", "مُحَمَّد پگاه", "דָּוִד"];

const glyphsOf = (words: string) => withFonts(() => lineOf(words).glyphs.map(({ glyph }) => glyph));
const boxesIn = async (words: string) => (await glyphsOf(words)).filter((glyph) => glyph === "box").length;
const readFontsBy = (read: ReadFont) => setFontSource(() => Promise.resolve(createTypesetter(read)));

Deno.test("every script has its glyphs, and what no font covers is one box a character", async () => {
  offerFonts();
  for (const name of NAMES) assert.equal(await boxesIn(name), 0, name);
  assert.equal(await boxesIn(`a👨‍👩‍👧\u200bกิ山я${"\u0301".repeat(20)}`), 3);
});

Deno.test("Arabic letters join, unless a mark keeps them apart", async () => {
  offerFonts();
  const [alone] = await glyphsOf("ع"), joined = await glyphsOf("ععع");
  assert.equal(new Set([alone, ...joined]).size, 4);
  assert.deepEqual(await glyphsOf("ع\u200cع"), [alone, alone]);
});

Deno.test("Han characters take the interface's forms, or else those of the kana beside them", async () => {
  offerFonts();
  async function boneIn(language: string, beside = "") {
    setTextLanguage(language);
    return ((await glyphsOf(`骨${beside}`))[0] as TracedGlyph).field().join();
  }
  const [japanese, chinese] = [await boneIn("ja"), await boneIn("zh")];
  assert(japanese !== chinese);
  assert(
    await boneIn("zh", "の") === chinese && await boneIn("en", "の") === japanese && await boneIn("en") === chinese,
  );
});

Deno.test("prepared text is measured at once, from only the files that it needs, and wraps to its width", async () => {
  const read: string[] = [], words = "同じフルーツを3つ並べると、はじけます。「連鎖」を狙って、Spaceで落としましょう！";
  readFontsBy((file) => (read.push(file.name), readFont(file)));
  setTextLanguage("ja");
  await prepareText(words, "ja");
  assert(read.length < 15 && read.every((name) => name.startsWith("noto-sans-jp-")), read.join());
  assert.equal(textWidth("連鎖", 10), 20);
  for (let width = 50; width < 200; width += 7) {
    const lines = wrap(words, 10, width);
    assert.equal(lines.join(""), words);
    assert(
      lines.every((line) => textWidth(line, 10) <= width + 1e-6 && !/^[、。」！ーょ]|「$/.test(line)),
      lines.join("/"),
    );
  }
});

Deno.test("a font that is missing or damaged gives boxes, and the others still draw", async () => {
  for (const spoil of [() => Promise.reject(new Error("gone")), (bytes: Uint8Array) => bytes.subarray(0, 999)]) {
    readFontsBy((file) => file.name.startsWith("rubik") ? readFont(file).then<Uint8Array>(spoil) : readFont(file));
    assert.equal(await boxesIn("דוד Ψυχή"), 3);
  }
});

Deno.test("any text at all has a width", async () => {
  offerFonts();
  const unit = fc.constantFrom(..."a (1\n\0\u0301\u200d\u202e\u2067\ufe0f\u0600\u064eعלあ한𠮷😀", "\ud800");
  for (const words of await fc.sample(fc.string({ unit }), { seed: 1, numRuns: 300 })) {
    assert(
      (await withFonts(() => wrap(words, 10, 30).map((line) => textWidth(line, 10)))).every((width) => width >= 0),
    );
  }
});

Deno.test("shot waits for the fonts of the names that it draws", async () => {
  using folder = scratchFolder();
  const file = { format: 2, mode: "versus", players: NAMES.map(() => ({})), online: { names: NAMES, garbage: [] } };
  const [path, out] = ["game.json", "out.png"].map((name) => join(folder.path, name));
  Deno.writeTextFileSync(path, JSON.stringify(file));
  execFileSync(Deno.execPath(), ["task", "--quiet", "start", "shot", path, out], { cwd: ROOT });
  const shot = decode(Deno.readFileSync(out)).data;
  async function isAsShot() {
    const { data } = await withFonts(() => pictureOf(shotScene(shotShow(readGame(file)), DESK)));
    return shot.every((value, i) => Math.abs(value - data[i]) < 8);
  }
  setFontSource(undefined);
  assert(!await isAsShot());
  offerFonts();
  assert(await isAsShot());
});

// Last, as its made-up glyphs have no margin and would bleed into real ones beside them.
Deno.test("glyphs are still drawn when more have been seen than their texture holds", async () => {
  const side = 500, box = { x: 0, y: 0, width: 8, height: 8 };
  for (let i = 0; i < 20; i++) {
    const scene = createScene(box), ink = i % 2 * 255;
    const glyph = { left: 0, top: 0, width: side, height: side, field: () => new Uint8Array(side * side).fill(ink) };
    addTracedQuad(scene, box, { fill: WHITE }, glyph, 4);
    assert.equal((await pictureOf(scene)).data[4 * (4 * 8 + 4)], ink);
  }
});
