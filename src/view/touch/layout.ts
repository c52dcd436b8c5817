/** Where a game and its buttons go on a touch screen. The buttons are in the lower corners, under the thumbs. */
import type { Box } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import type { PieceAction } from "../../sim/actions.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Show } from "../show.ts";
import { cutAcross, cutDown, equalShares, FINGER, REST, roomOn } from "../ui/boxes.ts";

export type Tool = "pause" | "aim" | "undo" | "hint" | "swingLeft" | "swingRight" | "above" | "home" | "inside";

export interface GameButton {
  readonly control: PieceAction | Tool;
  readonly box: Box;
}

export interface PlayLayout {
  readonly figures: Box;
  /** Has no height unless the game has a caption. */
  readonly lesson: Box;
  /** For the boards. */
  readonly picture: Box;
  readonly buttons: readonly GameButton[];
}

/** Rows of buttons, with null for a gap. */
type Cluster = readonly (readonly (GameButton["control"] | null)[])[];

const BUTTON_GAP = 6;
const FIGURES_HEIGHT = 56;
const LESSON_HEIGHT = { upright: 84, sideways: 114 };
const TOOLS_A_ROW = 4;

function clustersOf({ actions, size }: Rules): [left: Cluster, right: Cluster] {
  if (size.depth > 1) {
    return [
      [[null, "away", null], ["left", "toward", "right"], ["soft"]],
      [["cwX", "cwY", "ccw"], ["ccwX", "ccwY", "cw"], ["hard"]],
    ];
  }
  const offered = (row: PieceAction[]): PieceAction[] => row.filter((action) => actions.includes(action));
  return [[["left", "right"], offered(["hold", "soft"])], [["ccw", "cw"], offered(["hard", "flip"])]];
}

function toolsOf({ rules, seats, tools = [] }: Show, plays: boolean): Tool[] {
  const camera = rules.size.depth > 1 ? ["swingLeft", "above", "home", "swingRight"] as const : [];
  const aim = rules.versus && seats.length > 2 ? ["aim"] as const : [];
  const inside = rules.size.depth > 1 && rules.fruits ? ["inside"] as const : [];
  return plays ? [...camera, ...inside, ...aim, ...tools.filter((tool) => tool !== "pause")] : [];
}

function buttonsIn(box: Box, cluster: Cluster): GameButton[] {
  return cutDown(box, equalShares(cluster.length), BUTTON_GAP).flatMap((row, i) =>
    cutAcross(row, equalShares(cluster[i].length), BUTTON_GAP).flatMap((box, j) => {
      const control = cluster[i][j];
      return control ? [{ control, box }] : [];
    })
  );
}

function heightOf(cluster: Cluster, rowHeight: number): number {
  return Math.max(0, cluster.length * (rowHeight + BUTTON_GAP) - BUTTON_GAP);
}

export function playLayout(sheet: Sheet, show: Show): PlayLayout {
  const plays = show.seats.some(({ help }) => help.length > 0), tools = toolsOf(show, plays);
  const [left, right] = plays ? clustersOf(show.rules) : [[], []];
  const pause = show.tools?.includes("pause") ? ["pause"] as const : [];

  if (sheet.shape === "upright") {
    // One tool alone is not worth a strip.
    const [inCorner, inStrip] = tools.length > 1 ? [pause, tools] : [[...tools, ...pause], []];
    const padHeight = heightOf(left, Math.min(72, sheet.height * (left.length > 2 ? 0.072 : 0.082)));
    const heights = [
      FIGURES_HEIGHT,
      show.caption ? LESSON_HEIGHT.upright : 0,
      REST,
      inStrip.length && FINGER,
      padHeight,
    ] as const;
    const [bar, lesson, picture, strip, pad] = cutDown(roomOn(sheet), heights);
    const [figures, corner] = cutAcross(bar, [REST, inCorner.length * FIGURES_HEIGHT]);
    const [leftPad, rightPad] = cutAcross(pad, [REST, REST], 14);
    const clusters = [[corner, [inCorner]], [strip, [inStrip]], [leftPad, left], [rightPad, right]] as const;
    return { figures, lesson, picture, buttons: clusters.flatMap(([box, cluster]) => buttonsIn(box, cluster)) };
  }

  const padHeight = heightOf(left, left.length > 2 ? 54 : 72);
  const side = show.rules.size.depth > 1 ? 210 : show.caption ? 250 : 180;
  const [leftSide, picture, rightSide] = cutAcross(roomOn(sheet), [side, REST, plays ? side : pause.length && FINGER]);
  const heights = show.caption ? [FIGURES_HEIGHT, LESSON_HEIGHT.sideways] : [2 * FIGURES_HEIGHT, 0];
  const [figures, lesson] = cutDown(leftSide, heights, 4), [, leftPad] = cutDown(leftSide, [REST, padHeight]);
  const rows = [pause, tools.slice(0, TOOLS_A_ROW), tools.slice(TOOLS_A_ROW)].filter((row) => row.length > 0);
  const [top, , rightPad] = cutDown(rightSide, [heightOf(rows, FINGER), REST, padHeight]);
  return {
    figures,
    lesson,
    picture,
    buttons: [...buttonsIn(top, rows), ...buttonsIn(leftPad, left), ...buttonsIn(rightPad, right)],
  };
}
