import assert from "node:assert/strict";
import { encode } from "uqr";
import { ENGLISH } from "../../src/text/english.ts";
import { createCanvas } from "../../src/view/canvas.ts";
import { DUSK } from "../../src/view/themes/dusk.ts";
import { drawQr } from "../../src/view/ui/qr.ts";
import { quadsOf } from "../support/scene_text.ts";

Deno.test("a QR code has a square for each dark module, in its place", () => {
  const link = "http://192.168.1.23:7447/r/CFHJKL23", { data, size } = encode(link, { border: 2 });
  const canvas = createCanvas({ width: 800, height: 600 }, { say: ENGLISH, theme: DUSK });
  drawQr(canvas, link, { x: 0, y: 0, width: 4 * size, height: 4 * size });
  const [, ...squares] = quadsOf(canvas.layers), drawn = data.map((row) => row.map(() => false));
  for (const { x, y } of squares) drawn[Math.floor(y / 4)][Math.floor(x / 4)] = true;
  assert.deepEqual(drawn, data);
});
