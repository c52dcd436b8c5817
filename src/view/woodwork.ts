/** The frame round a well, and the sign with the game's name. */
import { BLACK, faded, mixed, rgb, WHITE } from "../scene/colour.ts";
import { disc, rect, sprite, type Style } from "../scene/quads.ts";
import { type Box, boxAround, centreOf, grown, type Point } from "../scene/scene.ts";
import { text } from "../scene/text.ts";
import type { Canvas } from "./canvas.ts";
import { scatter } from "./motion.ts";
import type { Timber } from "./theme.ts";
import { cutAcross, cutDown, equalShares } from "./ui/boxes.ts";

const BEAM = 14;

const STONE_LENGTH = 30;

function plank(canvas: Canvas, box: Box, radius: number, { light, dark, seam }: Timber, grained = true): void {
  rect(canvas, grown(box, 1.5), { fill: seam, radius: radius + 1.5 });
  const wood: Style = { fill: light, bottom: dark, overlay: grained ? "grain" : undefined, radius };
  if (box.width >= box.height) rect(canvas, box, wood);
  else rect(canvas, boxAround(centreOf(box), box.height, box.width), { ...wood, angle: -Math.PI / 2 });
  rect(canvas, box, { fill: faded(WHITE, 0.3), bottom: faded(WHITE, 0), radius, outline: 1.2 });
}

function beam(canvas: Canvas, box: Box, radius: number): void {
  const { frame } = canvas.theme, lies = box.width >= box.height;
  if (frame.of !== "stones") return plank(canvas, box, radius, frame, frame.of === "planks");
  const shares = equalShares(Math.ceil(Math.max(box.width, box.height) / STONE_LENGTH));
  rect(canvas, grown(box, 1.5), { fill: frame.seam, radius: 4 });
  (lies ? cutAcross : cutDown)(box, shares, 2).forEach((stone, i) => {
    const fill = mixed(frame.light, frame.dark, 0.6 * scatter(i, box.x));
    rect(canvas, stone, { fill, bottom: mixed(fill, frame.dark, 0.6), overlay: "stone", radius: 3 });
  });
}

function nail(canvas: Canvas, at: Point): void {
  if (canvas.theme.frame.of === "stones") return;
  disc(canvas, at, 3.2, { fill: canvas.theme.frame.seam });
  disc(canvas, at, 2.2, { fill: rgb(0xffe9b0), bottom: rgb(0xb98a3a) });
}

/** Leaves fanning out from `root`, about the direction `angle`. */
function sprig(canvas: Canvas, root: Point, angle: number, size: number): void {
  for (const [spread, scale] of [[-0.85, 0.8], [0.8, 0.85], [0, 1]]) {
    const reach = size * scale * 0.42;
    const centre = { x: root.x + Math.cos(angle + spread) * reach, y: root.y + Math.sin(angle + spread) * reach };
    sprite(canvas, "leaf", centre, size * scale, { angle: angle + spread });
  }
}

/** A frame without a lid leaves room for pieces that appear above the well. */
export function drawFrame(canvas: Canvas, well: Box, lid: boolean): void {
  const { x, y, width, height } = well;
  const top = lid ? y - BEAM : y;
  rect(canvas, { x: x - BEAM, y: y + 4, width: width + 2 * BEAM, height: height + BEAM }, {
    fill: faded(BLACK, 0.5),
    radius: 20,
    blur: 30,
  });
  for (const left of [x - BEAM - 1, x + width + 1]) {
    beam(canvas, { x: left, y: top, width: BEAM, height: y + height + BEAM - top }, 5);
    if (!lid) nail(canvas, { x: left + BEAM / 2, y: top + 9 });
  }
  for (const beamY of lid ? [y - BEAM - 1, y + height + 1] : [y + height + 1]) {
    beam(canvas, { x: x - BEAM - 7, y: beamY, width: width + 2 * BEAM + 14, height: BEAM }, 6);
    for (const nailX of [x - BEAM / 2 - 1, x + width + BEAM / 2 + 1]) nail(canvas, { x: nailX, y: beamY + BEAM / 2 });
  }
  sprig(canvas, { x: x - BEAM - 2, y: y + height + 6 }, -2.55, 30);
  sprig(canvas, { x: x + width + BEAM + 2, y: y + height + 6 }, -0.6, 30);
  const { trim } = canvas.theme.frame;
  if (!trim) return;
  for (const footX of [x - BEAM - 4, x + width + BEAM + 4]) sprite(canvas, trim, { x: footX, y: y + height + 6 }, 22);
}

/** At a `size` of 1 the sign is 250 by 60 with its fruit. */
export function drawSign(canvas: Canvas, centre: Point, size = 1): void {
  const { wood, ink, accent } = canvas.theme;
  const at = (x: number, y: number): Point => ({ x: centre.x + x * size, y: centre.y + y * size });
  sprig(canvas, at(-92, -2), Math.PI + 0.35, 40 * size);
  sprig(canvas, at(92, -2), -0.35, 40 * size);
  const board = boxAround(centre, 184 * size, 46 * size);
  rect(canvas, { ...board, y: board.y + 3 * size }, { fill: faded(BLACK, 0.5), radius: 14 * size, blur: 10 * size });
  plank(canvas, board, 13 * size, wood);
  const lettering = { size: 34 * size, align: "centre", edge: wood.seam } as const;
  text(canvas, canvas.say("game-name"), at(0, 2), { ...lettering, fill: wood.seam });
  text(canvas, canvas.say("game-name"), at(0, 0), { ...lettering, fill: ink, bottom: accent });
  sprite(canvas, "grape", at(-112, 13), 30 * size, { angle: 0.25 });
  sprite(canvas, "apple", at(-92, 8), 32 * size, { angle: -0.2 });
  sprite(canvas, "banana", at(117, 10), 31 * size, { angle: 0.1 });
  sprite(canvas, "pear", at(102, 4), 32 * size, { angle: 0.2 });
  sprite(canvas, "orange", at(89, 14), 25 * size);
}
