/** The buttons that the editor's pages share. */
import type { Box } from "../../../scene/scene.ts";
import { stepperParts } from "../../../view/editor/layout.ts";
import { drawStepperWords } from "../../../view/editor/tools.ts";
import { arrowIcon, type ButtonFace, drawButton } from "../../../view/ui/button.ts";
import type { PageSpot } from "../../menus/spots.ts";

export function buttonSpot(id: string, box: Box, face: ButtonFace, choose: () => void): PageSpot {
  return { id, box, choose, draw: (canvas) => drawButton(canvas, box, face) };
}

/** Two arrows with `words` between them. */
export function stepperSpots(
  id: string,
  box: Box,
  words: string,
  step: (by: number) => void,
  upright = false,
): PageSpot[] {
  const [lower, middle, raise] = stepperParts(box);
  const first = buttonSpot(`${id} lower`, lower, { icon: arrowIcon(upright ? "down" : "left") }, () => step(-1));
  const draw: PageSpot["draw"] = (canvas) => {
    first.draw(canvas);
    drawStepperWords(canvas, middle, words);
  };
  return [
    { ...first, draw },
    buttonSpot(`${id} raise`, raise, { icon: arrowIcon(upright ? "up" : "right") }, () => step(1)),
  ];
}
