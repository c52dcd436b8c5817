/** Each person's whole list of keys, beside a card in the middle of the sheet. */
import type { Canvas } from "../canvas.ts";
import type { Show } from "../show.ts";
import { drawKeyList } from "../ui/keycaps.ts";
import { rect } from "../../scene/quads.ts";
import { cover } from "../../scene/runs.ts";
import { boxAround, grown } from "../../scene/scene.ts";
import { paragraph } from "../../scene/text.ts";
import { below, drawPanel } from "../ui/panel.ts";

const WIDTH = 196, KEY_HEIGHT = 25, NOTE_HEIGHT = 44;

/** Only in 3D, where the game itself shows few of them. */
export function drawAllKeys(canvas: Canvas, { seats, rules }: Show): void {
  if (canvas.sheet.shape !== "desk" || rules.size.depth === 1) return;
  const { say, theme } = canvas, people = seats.filter(({ help }) => help.length > 0).slice(0, 2);
  people.forEach(({ name, help }, i) => {
    const x = i === people.length - 1 ? 630 : 170, height = 36 + help.length * KEY_HEIGHT + NOTE_HEIGHT;
    const card = boxAround({ x, y: 300 }, WIDTH, height), whole = help.map((line) => ({ ...line, need: undefined }));
    rect(canvas, card, { fill: theme.dialog.bottom, radius: 14 });
    cover(canvas, card);
    drawPanel(canvas, card, people.length > 1 ? name : say("panel-keys"));
    drawKeyList(canvas, whole, { ...grown(below(card), -4), height: help.length * KEY_HEIGHT });
    const note = { size: 12, fill: theme.quietInk, align: "centre" } as const;
    paragraph(canvas, say("advice-camera"), { x, y: card.y + height - NOTE_HEIGHT + 10 }, WIDTH - 30, note);
  });
}
