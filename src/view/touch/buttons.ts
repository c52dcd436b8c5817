/** What is on each of a game's buttons. */
import type { Colour } from "../../scene/colour.ts";
import { line, rect } from "../../scene/quads.ts";
import { boxAround, type Point } from "../../scene/scene.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Canvas } from "../canvas.ts";
import { AXIS_COLOURS } from "../piece_colours.ts";
import { arrowIcon, drawButton, type Icon } from "../ui/button.ts";
import type { GameButton } from "./layout.ts";

const SEGMENTS = 16;
const SWEEP = 4.7;

/** An arrow most of the way round an ellipse. It ends at `end`, in radians clockwise from the right. */
function turnIcon(radius: Point, end: number, clockwise: boolean, colour?: Colour): Icon {
  return (canvas, { x, y }, ink) => {
    const style = { fill: ink === canvas.theme.ink ? colour ?? ink : ink };
    const points = Array.from({ length: SEGMENTS + 1 }, (_, i) => {
      const angle = end + (clockwise ? -SWEEP : SWEEP) * i / SEGMENTS;
      return { x: x + radius.x * Math.cos(angle), y: y + radius.y * Math.sin(angle) };
    });
    points.slice(1).forEach((point, i) => line(canvas, points[i], point, 2.6, style));
    const [tip, , behind] = points, back = Math.atan2(behind.y - tip.y, behind.x - tip.x);
    for (const barb of [back - 0.7, back + 0.7]) {
      line(canvas, tip, { x: tip.x + 7 * Math.cos(barb), y: tip.y + 7 * Math.sin(barb) }, 2.6, style);
    }
  };
}

const ROUND = { x: 11, y: 11 }, FLAT = { x: 15, y: 7 }, TALL = { x: 7, y: 13 };

const ICONS: Partial<Record<GameButton["control"], Icon>> = {
  left: arrowIcon("left", 26),
  right: arrowIcon("right", 26),
  away: arrowIcon("up", 26),
  toward: arrowIcon("down", 26),
  soft: arrowIcon("down"),
  hard(canvas, { x, y }, fill): void {
    arrowIcon("down")(canvas, { x, y: y - 3 }, fill);
    rect(canvas, boxAround({ x, y: y + 9 }, 22, 3), { fill, radius: 1.5 });
  },
  pause(canvas, { x, y }, fill): void {
    for (const dx of [-5, 5]) rect(canvas, boxAround({ x: x + dx, y }, 6, 20), { fill, radius: 2 });
  },
  swingLeft: arrowIcon("left", 14),
  swingRight: arrowIcon("right", 14),
  ccw: turnIcon(ROUND, -1.9, false),
  cw: turnIcon(ROUND, -1.24, true),
};

/** In the colours of their axes. Each arrow ends on the near side of its ring. */
const SOLID_TURNS: typeof ICONS = {
  ccwX: turnIcon(TALL, 2.7, false, AXIS_COLOURS[0]),
  cwX: turnIcon(TALL, 3.6, true, AXIS_COLOURS[0]),
  ccwY: turnIcon(FLAT, 1.1, false, AXIS_COLOURS[1]),
  cwY: turnIcon(FLAT, 2.04, true, AXIS_COLOURS[1]),
  ccw: turnIcon(ROUND, -1.9, false, AXIS_COLOURS[2]),
  cw: turnIcon(ROUND, -1.24, true, AXIS_COLOURS[2]),
};

const LABEL_KEYS: Partial<Record<GameButton["control"], string>> = {
  ccwX: "help-tip",
  cwX: "help-tip",
  ccwY: "help-spin",
  cwY: "help-spin",
  swingLeft: "touch-view",
  swingRight: "touch-view",
  above: "touch-above",
  home: "touch-home",
  inside: "touch-inside",
};

const WORDLESS = ["left", "right", "away", "toward", "pause"];

export function drawGameButton(canvas: Canvas, rules: Rules, { control, box }: GameButton, lit = false): void {
  const turn = rules.size.depth > 1 ? SOLID_TURNS[control] : undefined;
  const labelKey = LABEL_KEYS[control] ?? (turn ? "help-roll" : `control-${control}`);
  const label = WORDLESS.includes(control) ? undefined : canvas.say(labelKey);
  drawButton(canvas, box, { label, icon: turn ?? ICONS[control], lit });
}
