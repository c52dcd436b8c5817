/** A room: how to get in, who is there, and what they have said. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import type { Box } from "../../scene/scene.ts";
import { paragraph, text } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";
import type { ListLayout } from "../ui/list.ts";
import { drawPage } from "./page.ts";

export interface MemberRow {
  readonly name: string;
  readonly ping: string;
  readonly status: string;
  readonly look: "own" | "other" | "free";
  readonly isReady: boolean;
}

export interface LobbyPage {
  readonly code: string;
  readonly link: string;
  readonly game: string;
  /** What the room is waiting for. */
  readonly state: string;
  readonly members: readonly MemberRow[];
  readonly phrases: readonly string[];
}

const INVITATION: Box = { x: 40, y: 86, width: 420, height: 104 };
const PEOPLE: Box = { x: 40, y: 202, width: 420, height: 352 };
const ACTIONS: Box = { x: 472, y: 86, width: 288, height: 468 };
const MOST_ROWS = 10;
const PHRASES_SHOWN = 4;

export const LOBBY_LIST: ListLayout = { box: { x: 484, y: 100, width: 264, height: 342 }, rowHeight: 38 };

export function drawMembers(canvas: Canvas, box: Box, members: readonly MemberRow[]): void {
  const { ink, quietInk, accent } = canvas.theme,
    shown = members.slice(0, members.length > MOST_ROWS ? MOST_ROWS - 1 : MOST_ROWS);
  const height = Math.min(38, box.height / Math.min(MOST_ROWS, members.length)), right = box.x + box.width;
  shown.forEach(({ name, ping, status, look, isReady }, i) => {
    const row = { ...box, y: box.y + i * height, height: height - 3 }, y = row.y + row.height / 2;
    const fill = look === "own" ? faded(accent, 0.2) : faded(quietInk, look === "free" ? 0.25 : 0.08);
    rect(canvas, row, { fill, radius: 8, outline: look === "free" ? 1 : 0 });
    text(canvas, name, { x: box.x + 12, y }, {
      size: 16,
      fill: look === "free" ? quietInk : ink,
      fit: box.width - 160,
    });
    text(canvas, ping, { x: right - 98, y }, { size: 12, fill: quietInk, align: "right", fit: 46 });
    text(canvas, status, { x: right - 12, y }, {
      size: 15,
      fill: isReady ? accent : quietInk,
      align: "right",
      fit: 78,
    });
  });
  if (shown.length === members.length) return;
  const more = canvas.say("member-more", { count: String(members.length - shown.length) });
  text(canvas, more, { x: box.x + 12, y: box.y + (shown.length + 0.5) * height }, { size: 14, fill: quietInk });
}

export function drawLobby(canvas: Canvas, { code, link, game, state, members, phrases }: LobbyPage): void {
  const { say, theme: { ink, quietInk, accent } } = canvas;
  const middle = { align: "centre", fit: INVITATION.width - 28 } as const, x = INVITATION.x + INVITATION.width / 2;
  drawPage(canvas, say("lobby-title"), [INVITATION, PEOPLE, ACTIONS]);
  text(canvas, say("lobby-code").toUpperCase(), { x, y: 103 }, { ...middle, size: 12, fill: quietInk });
  text(canvas, code, { x, y: 134 }, { ...middle, size: 38, fill: ink, bottom: accent });
  text(canvas, link, { x, y: 171 }, { ...middle, size: 15, fill: ink });
  text(canvas, game, { x, y: PEOPLE.y + 24 }, { ...middle, size: 18, fill: accent });
  drawMembers(canvas, { x: PEOPLE.x + 14, y: PEOPLE.y + 46, width: PEOPLE.width - 28, height: 270 }, members);
  text(canvas, state, { x, y: PEOPLE.y + PEOPLE.height - 20 }, { ...middle, size: 14, fill: quietInk });
  phrases.slice(-PHRASES_SHOWN).forEach((words, i, { length }) =>
    text(canvas, words, { x: ACTIONS.x + 26, y: 532 - (length - 1 - i) * 22 }, {
      size: 14,
      fill: i === length - 1 ? ink : quietInk,
      fit: ACTIONS.width - 52,
    })
  );
}

/** While there is no room to show yet. */
export function drawWaiting(canvas: Canvas, words: string): void {
  drawPage(canvas, canvas.say("lobby-title"), [{ x: 200, y: 240, width: 400, height: 100 }]);
  paragraph(canvas, words, { x: 400, y: 290 }, 370, { size: 20, fill: canvas.theme.ink, align: "centre" });
}

/** In a corner of a round. */
export function drawLineState(canvas: Canvas, words: string): void {
  const { area, theme } = canvas, at = { x: area.x + area.width - 8, y: area.y + area.height - 11 };
  text(canvas, words, at, { size: 12, fill: theme.quietInk, edge: theme.darkInk, align: "right" });
}
