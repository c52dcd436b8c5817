/** The screen of a one-player game with hold, several previews and a clock. */
import type { Scene } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { drawFigureRows, drawFigures, figuresOf, paceFigures } from "../figures.ts";
import type { SeatShow } from "../show.ts";
import { drawSky } from "../sky.ts";
import { ACCENT, DARK_INK, INK } from "../theme.ts";
import { drawKeyList } from "../ui/keycaps.ts";
import { below, drawLesson, drawPanel, stacked } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";
import { gridOn } from "./grid.ts";
import { drawHold, drawQueue } from "./previews.ts";
import { drawEmptyWell, drawWellContents } from "./well.ts";

const [HOLD, FIGURES, PACE] = stacked({ x: 88, y: 73, width: 152 }, [92, 236, 88]);
const LESSON = { x: 560, y: 440, width: 234, height: 133 };
const NEXT = { x: 560, y: 73, width: 100, height: 290 };

export function drawModernSolo(scene: Scene, show: SeatShow): void {
  const { rules, help } = show;
  const { title } = show.caption ?? show.mode;
  const grid = gridOn(scene, rules, { x: 400, y: 573 }, 25);
  const keys = { x: 668, y: 73, width: 126, height: 12 + help.length * 25 };

  scene.backdrop = {
    key: JSON.stringify(["modern", title, show.caption, help]),
    paint(still): void {
      drawSky(still);
      drawEmptyWell(still, grid, rules);
      drawSign(still, { x: 164, y: 40 }, 0.7);
      const style = { size: 28, fill: INK, bottom: ACCENT, edge: DARK_INK, fit: 230 };
      text(still, title, { x: NEXT.x + 4, y: 42 }, style);
      drawPanel(still, HOLD, "Hold");
      drawPanel(still, FIGURES);
      drawPanel(still, PACE);
      drawPanel(still, NEXT, "Next");
      if (help.length > 0) drawPanel(still, keys);
      if (show.caption) drawLesson(still, LESSON, show.caption.blurb);
      drawKeyList(still, help, { ...keys, y: keys.y + 6, height: keys.height - 12 });
    },
  };

  drawHold(scene, below(HOLD), show);
  drawFigures(scene, figuresOf(show), FIGURES);
  drawFigureRows(scene, paceFigures(show), PACE);
  drawQueue(scene, below(NEXT), show);
  drawWellContents(scene, grid, show);
}
