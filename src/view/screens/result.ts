import type { Box, Scene } from "../../scene/scene.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Match } from "../../sim/state.ts";
import { drawFigures, figuresOf } from "../figures.ts";
import { DIALOG_HEAD, drawDialog } from "../ui/dialog.ts";
import { drawList, type ListLayout, type ListState } from "../ui/list.ts";

const CARD: Box = { x: 220, y: 140, width: 360, height: 310 };

export const RESULT_LIST: ListLayout = {
  box: { x: 290, y: 314, width: 220, height: 120 },
  rowHeight: 40,
  align: "centre",
};

export interface Result {
  readonly rules: Rules;
  readonly match: Match;
  readonly list: ListState;
}

export function drawResult(scene: Scene, { rules, match, list }: Result): void {
  drawDialog(scene, CARD, "Game over", "There was no room for the next piece.");
  const figures = figuresOf({ rules, player: match.players[0] });
  const width = (CARD.width - 24) / figures.length;
  figures.forEach((figure, i) => {
    drawFigures(scene, [figure], { x: CARD.x + 12 + i * width, y: CARD.y + DIALOG_HEAD, width, height: 76 });
  });
  drawList(scene, RESULT_LIST, list);
}
