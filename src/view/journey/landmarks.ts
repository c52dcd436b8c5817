/** What stands in each garden. Each is drawn on the point 0, 0, and is about 50 wide and 50 high. */
import type { SpriteName } from "../../scene/atlas.ts";
import { BLACK, faded, mixed, rgb, WHITE } from "../../scene/colour.ts";
import { disc, line, rect, sprite } from "../../scene/quads.ts";
import type { Canvas } from "../canvas.ts";
import { drawTile } from "../flat/tiles.ts";

type Landmark = (canvas: Canvas) => void;

function foliage(canvas: Canvas, clumps: readonly (readonly [x: number, y: number, radius: number])[]): void {
  const leaves = mixed(canvas.theme.lawn, rgb(0x1f8a3a), 0.5);
  for (const [x, y, radius] of clumps) disc(canvas, { x, y }, radius + 1.5, { fill: mixed(leaves, BLACK, 0.6) });
  for (const [x, y, radius] of clumps) {
    disc(canvas, { x, y }, radius, { fill: mixed(leaves, WHITE, 0.14), bottom: mixed(leaves, BLACK, 0.35) });
  }
}

function tree(fruit: SpriteName): Landmark {
  return (canvas) => {
    const { wood } = canvas.theme;
    rect(canvas, { x: -4, y: -24, width: 8, height: 24 }, { fill: wood.seam, bottom: wood.dark, radius: 3 });
    foliage(canvas, [[0, -44, 16], [-13, -31, 14], [13, -31, 14], [0, -28, 13]]);
    for (const [x, y] of [[-14, -29], [2, -45], [12, -28]]) sprite(canvas, fruit, { x, y }, 15);
    sprite(canvas, fruit, { x: 16, y: -3 }, 12, { angle: 0.8 });
  };
}

function bush(canvas: Canvas): void {
  foliage(canvas, [[-11, -8, 10], [11, -8, 10], [0, -13, 13]]);
  for (const [x, y] of [[-12, -10], [-2, -19], [3, -8], [12, -12]]) {
    disc(canvas, { x, y }, 2.4, { fill: canvas.theme.ink });
  }
}

function vine(canvas: Canvas): void {
  const fill = canvas.theme.wood.dark;
  for (const x of [-20, 20]) line(canvas, { x, y: 0 }, { x, y: -42 }, 4, { fill });
  foliage(canvas, [[-16, -36, 9], [16, -36, 9], [-5, -39, 10], [6, -37, 10]]);
  for (const [x, y] of [[-12, -23], [1, -26], [13, -22]]) sprite(canvas, "grape", { x, y }, 19);
}

/** A heap of tiles, written like a board. */
function heap(...rows: string[]): Landmark {
  const cell = 13;
  return (canvas) =>
    rows.forEach((row, down) =>
      [...row].forEach((letter, across) => {
        const box = { x: (across - row.length / 2) * cell, y: (down - rows.length) * cell, width: cell, height: cell };
        if (letter !== ".") drawTile(canvas, letter, box);
      })
    );
}

function glasshouse(canvas: Canvas): void {
  const frame = { fill: rgb(0xe6fff6) }, glass = { fill: rgb(0xb8fff0, 0.3), bottom: rgb(0xffe9a0, 0.55), radius: 22 };
  rect(canvas, { x: -24, y: -46, width: 48, height: 46 }, glass);
  sprite(canvas, "orange", { x: 0, y: -18 }, 20);
  rect(canvas, { x: -24, y: -46, width: 48, height: 46 }, { ...frame, radius: 22, outline: 2 });
  rect(canvas, { x: -11, y: -46, width: 22, height: 46 }, { ...frame, radius: 11, outline: 1.2 });
  line(canvas, { x: -23, y: -28 }, { x: 23, y: -28 }, 1.2, frame);
  rect(canvas, { x: -26, y: -9, width: 52, height: 10 }, { fill: rgb(0xc2694a), bottom: rgb(0x7d3b2c), radius: 2 });
}

function lantern(canvas: Canvas): void {
  const { accent, darkInk } = canvas.theme;
  disc(canvas, { x: 0, y: -38 }, 22, { fill: faded(accent, 0.4), blur: 30 });
  line(canvas, { x: 0, y: 0 }, { x: 0, y: -46 }, 3.5, { fill: darkInk });
  rect(canvas, { x: -7, y: -46, width: 14, height: 17 }, { fill: WHITE, bottom: accent, radius: 5 });
  rect(canvas, { x: -9, y: -49, width: 18, height: 5 }, { fill: darkInk, radius: 2.5 });
}

export const LANDMARKS: Readonly<Record<string, readonly Landmark[]>> = {
  lane: [tree("apple"), tree("apple"), bush, tree("pear")],
  vineyard: [vine, vine, heap(".g.", "gbg"), vine, bush],
  walls: [tree("pear"), heap("##..", "####", "####"), bush, heap("L...", "LOO.", "LOOJ")],
  glasshouse: [glasshouse, tree("orange"), bush],
  terraces: [lantern, tree("banana"), lantern, heap(".T.", "TTT")],
};
