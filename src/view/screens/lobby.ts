/** A room: how to get in, who is there, and what they have said. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, boxAround, centreOf, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { paragraph, text } from "../../scene/text.ts";
import { capitals } from "../../text/notation.ts";
import type { Canvas } from "../canvas.ts";
import { cutAcross, cutDown, FINGER, MARGIN, REST, roomOn } from "../ui/boxes.ts";
import { drawLabel } from "../ui/label.ts";
import { fingerList, type ListLayout } from "../ui/list.ts";
import { drawQr } from "../ui/qr.ts";
import { drawPage, pageBody } from "./page.ts";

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

interface LobbyLayout {
  readonly invitation: Box;
  readonly people: Box;
  readonly actions: Box;
  readonly list: ListLayout;
  /** The latest are at its foot. */
  readonly phrases: Box;
}

const DESK_LOBBY: LobbyLayout = {
  invitation: { x: 40, y: 86, width: 420, height: 104 },
  people: { x: 40, y: 202, width: 420, height: 352 },
  actions: { x: 472, y: 86, width: 288, height: 468 },
  list: { box: { x: 484, y: 100, width: 264, height: 342 }, rowHeight: 38 },
  phrases: { x: 498, y: 455, width: 236, height: 88 },
};
const MOST_ROWS = 10;
const LEAST_ROW_HEIGHT = 19;
const PHRASE_HEIGHT = 22;

export function lobbyLayout(sheet: Sheet): LobbyLayout {
  if (sheet.shape === "desk") return DESK_LOBBY;
  const body = pageBody(sheet), upright = sheet.shape === "upright", rowsHeight = (upright ? 4 : 3) * FINGER;
  const [left, right] = cutAcross(body, [REST, 440]), [top, lower] = cutDown(right, [104, REST]);
  const [invitation, people, actions] = upright
    ? cutDown(body, [104, REST, rowsHeight + PHRASE_HEIGHT + 2 * MARGIN])
    : [top, left, lower];
  const [rows, phrases] = cutDown(grown(actions, -MARGIN), [rowsHeight, REST], 0);
  return { invitation, people, actions, list: fingerList(rows, upright ? 2 : 3, "centre"), phrases };
}

export function drawMembers(canvas: Canvas, box: Box, members: readonly MemberRow[]): void {
  const { ink, quietInk, accent } = canvas.theme, most = Math.min(MOST_ROWS, Math.floor(box.height / LEAST_ROW_HEIGHT));
  const shown = members.slice(0, members.length > most ? most - 1 : most);
  const height = Math.min(38, box.height / Math.min(most, members.length)), right = box.x + box.width;
  // Beside a result the name needs the room more than the ping does.
  const hasPing = box.width > 230;
  shown.forEach(({ name, ping, status, look, isReady }, i) => {
    const row = { ...box, y: box.y + i * height, height: height - 3 }, y = row.y + row.height / 2;
    const fill = look === "own" ? faded(accent, 0.2) : faded(quietInk, look === "free" ? 0.25 : 0.08);
    rect(canvas, row, { fill, radius: 8, outline: look === "free" ? 1 : 0 });
    drawLabel(canvas, name, { x: box.x + 12, y }, {
      size: 16,
      fill: look === "free" ? quietInk : ink,
      fit: box.width - (hasPing ? 160 : 104),
    });
    if (hasPing) text(canvas, ping, { x: right - 98, y }, { size: 12, fill: quietInk, align: "right", fit: 46 });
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

function drawInvitation(canvas: Canvas, box: Box, code: string, link: string): void {
  const { say, theme: { ink, quietInk, accent } } = canvas, inside = grown(box, -6);
  const [words, square] = cutAcross(inside, [REST, inside.height], 0), { x } = centreOf(words);
  const middle = { align: "centre", fit: words.width - 12 } as const;
  text(canvas, capitals(say, say("lobby-code")), { x, y: box.y + 17 }, { ...middle, size: 12, fill: quietInk });
  text(canvas, code, { x, y: box.y + 48 }, { ...middle, size: 38, fill: ink, bottom: accent });
  drawLabel(canvas, link, { x, y: box.y + 85 }, { ...middle, size: 15, fill: ink });
  drawQr(canvas, link, square);
}

export function drawLobby(canvas: Canvas, { code, link, game, state, members, phrases }: LobbyPage): void {
  const { say, theme: { ink, quietInk, accent } } = canvas;
  const { invitation, people, actions, phrases: said } = lobbyLayout(canvas.sheet);
  const middle = { align: "centre", fit: people.width - 28 } as const, { x } = centreOf(people);
  drawPage(canvas, say("lobby-title"), [invitation, people, actions]);
  drawInvitation(canvas, invitation, code, link);
  drawLabel(canvas, game, { x, y: people.y + 24 }, { ...middle, size: 18, fill: accent });
  drawMembers(canvas, { ...grown(people, -14), y: people.y + 46, height: people.height - 82 }, members);
  drawLabel(canvas, state, { x, y: people.y + people.height - 20 }, { ...middle, size: 14, fill: quietInk });
  phrases.slice(-Math.round(said.height / PHRASE_HEIGHT)).forEach((words, i, { length }) =>
    text(canvas, words, { x: said.x, y: said.y + said.height - (length - 0.5 - i) * PHRASE_HEIGHT }, {
      size: 14,
      fill: i === length - 1 ? ink : quietInk,
      fit: said.width,
    })
  );
}

/** While there is no room to show yet. */
export function drawWaiting(canvas: Canvas, words: string): void {
  const room = roomOn(canvas.sheet), at = { ...centreOf(room), y: centreOf(room).y - 10 };
  drawPage(canvas, canvas.say("lobby-title"), [boxAround(at, Math.min(400, room.width), 100)]);
  paragraph(canvas, words, at, 370, { size: 20, fill: canvas.theme.ink, align: "centre" });
}

/** In a corner of a round. */
export function drawLineState(canvas: Canvas, words: string): void {
  const { sheet, theme } = canvas, area = sheet.shape === "desk" ? canvas.area : roomOn(sheet);
  const at = { x: area.x + area.width - 8, y: area.y + area.height - 11 };
  text(canvas, words, at, { size: 12, fill: theme.quietInk, edge: theme.darkInk, align: "right" });
}
