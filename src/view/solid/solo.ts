/** The screen of a one-player 3D game: the well, and a narrow column of panels at each side of the window. */
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { dropDistance } from "../../sim/piece.ts";
import { type Canvas, setBackdrop, setScenery } from "../canvas.ts";
import { drawFigures, figuresOf } from "../figures.ts";
import type { SeatShow } from "../show.ts";
import { cutAcross, cutDown, REST } from "../ui/boxes.ts";
import { drawKeyList, keysStillNeeded } from "../ui/keycaps.ts";
import { below, drawLesson, drawPanel } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";
import { drawMoveArrows } from "./arrows.ts";
import { isTall, overhead, sideOf } from "./camera.ts";
import { brickInView } from "./cues.ts";
import { bricksKey, drawNextBrick, drawPresentBrick, drawTurnRings } from "./gizmo.ts";
import { drawGauge, drawMap, drawSideView } from "./instruments.ts";
import { wellLens } from "./lens.ts";
import { drawGlass, drawHighSky, drawLawn } from "./setting.ts";
import { drawSolidContents } from "./well.ts";

const COLUMN_WIDTH = 146;
/** Any wider, and the panels would be too far from the well to glance at. */
const WIDEST = 960;
const KEY_HEIGHT = 24;

type Panel = "sign" | "figures" | "map" | "keys" | "next" | "turns" | "gauge" | "side" | "lesson" | "view" | "clip";

function layOut({ area }: Canvas, { rules, caption }: SeatShow, keyCount: number): Record<Panel, Box> {
  const width = Math.min(WIDEST, area.width), room = grown({ x: 400 - width / 2, y: 0, width, height: 600 }, -8);
  const [left, middle, right] = cutAcross(room, [COLUMN_WIDTH, REST, COLUMN_WIDTH], 4);
  const [sign, figures, map, , keys] = cutDown(left, [44, 168, 178, REST, keyCount && 10 + KEY_HEIGHT * keyCount], 8);
  const [next, turns, lower] = cutDown(right, [112, 160, REST], 8);
  const [gauge, side] = cutAcross(lower, [REST, isTall(rules.size) ? 52 : 0], 8);
  const [lesson, view] = cutDown(middle, [caption ? 58 : 0, REST], 4);
  const clip = { ...grown(middle, 4), y: area.y, height: area.height };
  return { sign, figures, map, keys, next, turns, gauge, side, lesson, view, clip };
}

/** For a brick that is further up than it is drawn. */
function drawHeightNote(canvas: Canvas, view: Box, show: SeatShow): void {
  const { player: { piece, well }, hidden, camera } = show, { ink, darkInk } = canvas.theme;
  if (!piece || hidden || overhead(camera.now) > 0) return;
  if (piece.y - brickInView(show, piece).y < 2) return;
  const words = canvas.say("brick-height", { layers: String(dropDistance(well, piece)) });
  text(canvas, words, { x: view.x + 6, y: view.y + view.height - 8 }, { size: 14, fill: ink, edge: darkInk });
}

function drawMapAdvice(canvas: Canvas, map: Box, { camera: { inside } }: SeatShow): void {
  const { say, theme } = canvas;
  const advice = inside === undefined ? say("advice-map") : say("advice-inside", { layer: `${inside + 1}` });
  const note = { size: 12, fill: theme.quietInk, align: "centre", fit: map.width - 10 } as const;
  text(canvas, advice, { x: centreOf(map).x, y: map.y + map.height - 12 }, note);
}

export function drawSolidSolo(canvas: Canvas, show: SeatShow): void {
  const { rules, camera, help, caption } = show, { say } = canvas, tall = isTall(rules.size);
  const needed = keysStillNeeded(help), boxes = layOut(canvas, show, needed.length);
  const { figures, map, keys, next, turns, gauge, side, lesson, view, clip } = boxes;
  const lens = wellLens(canvas, view, rules.size, camera.now), isOnBase = camera.now.low === 0;

  setBackdrop(canvas, ["solid", tall, needed, caption], (still) => {
    drawHighSky(still);
    drawSign(still, centreOf(boxes.sign), 0.58);
    drawPanel(still, figures);
    drawPanel(still, next, say("panel-next"));
    drawPanel(still, map, say("panel-above"));
    drawPanel(still, gauge, say("panel-gaps"));
    drawPanel(still, turns, say("panel-turns"));
    if (tall) drawPanel(still, side);
    if (needed.length > 0) drawPanel(still, keys);
    drawKeyList(still, needed, { ...keys, y: keys.y + 5, height: keys.height - 10 });
  });
  setScenery(canvas, [rules.size, camera.now, sideOf(camera), help], (still) => {
    drawLawn(still, lens, rules.size, camera.now, clip);
    drawGlass(still, lens, rules.size, clip);
    if (isOnBase) drawMoveArrows(still, lens, show);
    drawTurnRings(still, below(turns), show);
    if (caption) drawLesson(still, lesson, caption.blurb);
  });
  // All that a move leaves as it was.
  const shown = figuresOf(say, show);
  setScenery(canvas, [shown, bricksKey(show), camera.inside], (still) => {
    drawNextBrick(still, below(next), show);
    drawPresentBrick(still, below(turns), show);
    drawFigures(still, shown, figures);
    drawMapAdvice(still, map, show);
  });

  drawSolidContents(canvas, lens, clip, show);
  if (!isOnBase) drawMoveArrows(canvas, lens, show); // Beside the stack, which would hide them.
  if (tall) drawHeightNote(canvas, view, show);
  drawMap(canvas, { ...grown(below(map), -8), height: map.height - 54 }, show);
  drawGauge(canvas, grown(below(gauge), -8), show);
  if (tall) drawSideView(canvas, grown(side, -10), show);
}
