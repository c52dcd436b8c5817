/** The screen of a one-player 3D game. */
import type { Vector } from "../../scene/mesh.ts";
import { type Box, grown, windowBox } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { dropDistance } from "../../sim/piece.ts";
import { drawFigures, figuresOf } from "../figures.ts";
import type { SeatShow } from "../show.ts";
import { drawKeyList } from "../ui/keycaps.ts";
import { below, drawLesson, drawPanel, stacked } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";
import { isTall, sideOf } from "./camera.ts";
import { drawNextBrick, drawPresentBrick, drawTurnRings } from "./gizmo.ts";
import { drawGauge, drawMap, drawSideView } from "./instruments.ts";
import { type Lens, wellLens } from "./lens.ts";
import { drawGlass, drawLawn, drawSkybox } from "./setting.ts";
import { drawSolidContents } from "./well.ts";
import { type Canvas, setBackdrop } from "../canvas.ts";

const [FIGURES, NEXT, MAP] = stacked({ x: 10, y: 62, width: 156 }, [186, 132, 190], 10);
const [GIZMO, KEYS] = stacked({ x: 624, y: 10, width: 166 }, [190, 380], 10);
const GAUGE: Box = { x: 174, y: 258, width: 48, height: 332 };
const LESSON: Box = { x: 176, y: 10, width: 438, height: 62 };
const SIDE: Box = { x: 572, y: 10, width: 44, height: 580 };

/** Says where the brick is while it is above the top of the picture. */
function drawHeightNote(canvas: Canvas, lens: Lens, view: Box, { player: { piece, well }, hidden }: SeatShow): void {
  const { ink, darkInk } = canvas.theme;
  if (!piece || hidden) return;
  const at: Vector = [piece.x, piece.y, piece.z];
  if (lens.sees(at) && lens.project(at).y > 0) return;
  const style = { size: 16, fill: ink, edge: darkInk, align: "centre" } as const;
  text(
    canvas,
    canvas.say("brick-height", { layers: String(dropDistance(well, piece)) }),
    { x: view.x + view.width / 2, y: view.y + 18 },
    style,
  );
}

export function drawSolidSolo(canvas: Canvas, show: SeatShow): void {
  const { rules, camera, help, caption } = show;
  const { say, theme } = canvas, note = { size: 12, fill: theme.quietInk, align: "centre" } as const;
  const tall = isTall(rules.size);
  const view = { x: 224, y: caption ? 80 : 8, width: (tall ? SIDE.x : KEYS.x) - 226, height: caption ? 476 : 548 };
  const { y, height } = windowBox(canvas);
  const clip = { ...view, y, height };
  const lens = wellLens(canvas, view, rules.size, camera.now);

  setBackdrop(canvas, [rules.size, camera.now, sideOf(camera), help, caption], (still) => {
    drawSkybox(still, camera.now);
    drawLawn(still, lens, rules.size);
    drawGlass(still, lens, rules.size, windowBox(still));
    drawSign(still, { x: 88, y: 32 }, 0.62);
    drawPanel(still, FIGURES);
    drawPanel(still, NEXT, say("panel-next"));
    drawPanel(still, MAP, say("panel-above"));
    drawPanel(still, GAUGE, say("panel-gaps"));
    if (tall) drawPanel(still, SIDE);
    drawPanel(still, GIZMO, say("panel-turns"));
    drawTurnRings(still, below(GIZMO), show);
    if (help.length > 0) drawPanel(still, KEYS);
    if (caption) drawLesson(still, LESSON, caption.blurb);
    drawKeyList(still, help, { ...KEYS, y: KEYS.y + 6, height: KEYS.height - 12 });
    text(still, say("advice-camera"), { x: view.x + view.width / 2, y: 588 }, {
      ...note,
      edge: theme.darkInk,
    });
    text(still, say("advice-map"), { x: MAP.x + MAP.width / 2, y: MAP.y + MAP.height - 13 }, note);
  });

  drawSolidContents(canvas, lens, clip, show);
  if (tall) drawHeightNote(canvas, lens, view, show);
  drawNextBrick(canvas, below(NEXT), show);
  drawPresentBrick(canvas, below(GIZMO), show);
  drawFigures(canvas, figuresOf(say, show), FIGURES);
  drawMap(canvas, { ...grown(below(MAP), -10), height: MAP.height - 58 }, show);
  drawGauge(canvas, grown(below(GAUGE), -6), show);
  if (tall) drawSideView(canvas, grown(SIDE, -9), show);
}
