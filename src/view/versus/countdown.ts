import { rgb } from "../../scene/colour.ts";
import { disc, rect } from "../../scene/quads.ts";
import { boxAround, centreOf, grown, type Scene } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import type { Show } from "../show.ts";
import { ACCENT, DARK_INK, INK } from "../theme.ts";
import { drawKeyList } from "../ui/keycaps.ts";
import { below, drawPanel } from "../ui/panel.ts";
import { arenaOf } from "./versus.ts";

export function drawCountdown(scene: Scene, { seats }: Show, left: number): void {
  seats.forEach(({ name, help }, seat) => {
    if (seats.length === 1 || help.length === 0) return;
    const card = boxAround(centreOf(arenaOf(seat)), 196, 44 + help.length * 27);
    rect(scene, card, { fill: rgb(0x4a3480), radius: 14 });
    drawPanel(scene, card, name);
    drawKeyList(scene, help, grown(below(card), -6));
  });
  const middle = { x: 400, y: 320 };
  const style = { size: 18, fill: INK, edge: DARK_INK, align: "centre" } as const;
  if (seats.length === 1) text(scene, "Your game carries on in", { ...middle, y: middle.y - 66 }, style);
  disc(scene, middle, 44, { fill: DARK_INK });
  disc(scene, middle, 40, { fill: INK, bottom: ACCENT });
  text(scene, String(left), middle, { size: 58, fill: DARK_INK, align: "centre" });
}
