/** What the view is given to draw a game. It only reads. */
import type { Tally } from "../match/statistics.ts";
import type { Mode } from "../modes/mode.ts";
import type { Colour } from "../scene/colour.ts";
import type { GameEvent } from "../sim/events.ts";
import type { Piece } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import type { Match, Player, Queued } from "../sim/state.ts";
import type { Say } from "../text/say.ts";
import type { Figure } from "./figures.ts";
import type { Camera } from "./solid/camera.ts";
import type { Tool } from "./touch/layout.ts";

/** One line of help: the keys' labels, and what they do. */
export interface KeyHelp {
  readonly keys: readonly string[];
  readonly does: string;
  /** For a 3D turn, its axis as seen from the camera: 0 across, 1 up, 2 ahead. */
  readonly axis?: number;
  /** Whether these are the keys for left, away, toward and right. */
  readonly moves?: boolean;
  /** For one of the few that stay beside a 3D well: 1, and less as it is learnt. */
  readonly need?: number;
}

/** The player's choices about the picture. */
export interface Look {
  readonly landingOutline: boolean;
  readonly smoothLighting: boolean;
  readonly hollowBricks: boolean;
  readonly patterns: boolean;
  readonly plainTiles: boolean;
  readonly reducedMotion: boolean;
  readonly callouts: boolean;
}

export interface SeatView {
  readonly name: string;
  readonly help: readonly KeyHelp[];
  readonly camera: Camera;
  readonly tally: Tally;
  readonly roundsWon: number;
  /** Among many boards, whether this is one to follow. */
  readonly large: boolean;
  /** Where the board has a clock of its own. */
  readonly nowMs?: number;
  /** Where a bot would put the piece. */
  readonly hint?: Piece;
  /** Rings the piece in this colour, to pick it out from the stack that it lies on. A hint is then white. */
  readonly ring?: Colour;
  /** In place of the mode's own. */
  readonly figures?: readonly Figure[];
}

export interface Caption {
  readonly title: string;
  readonly blurb: string;
}

export interface Show {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly match: Match;
  /** The game's clock. Unlike `match.ms`, it runs on after the end so that effects can finish. */
  readonly nowMs: number;
  /** Events whose effects may still be on screen, oldest first. */
  readonly recent: readonly GameEvent[];
  readonly seats: readonly SeatView[];
  /** With several seats, help for the keys that are nobody's, and the rounds that win. */
  readonly sharedHelp: readonly KeyHelp[];
  readonly roundsToWin: number;
  /** The shortcuts that have a button on a touch screen. */
  readonly tools?: readonly Tool[];
  readonly look: Look;
  /** Said about the game in place of the mode's own title and line. */
  readonly caption?: Caption;
  /** A puzzle's last piece, counting from 1. Those dealt after it are not shown. */
  readonly lastPiece?: number;
  /** The game to beat. */
  readonly best?: { readonly score: number; readonly ms: number };
  /** A paused game gives nothing away. */
  readonly hidden: boolean;
}

/** One player's part of a show. */
export interface SeatShow extends Show, Omit<SeatView, "nowMs"> {
  readonly seat: number;
  readonly player: Player;
}

export function seatShow(show: Show, seat: number): SeatShow {
  const recent = show.recent.filter((event) => event.seat === seat);
  return { ...show, ...show.seats[seat], seat, player: show.match.players[seat], recent };
}

export function captionOf(say: Say, { mode, caption }: Show): Caption {
  return caption ?? { title: say(`mode-${mode.id}`), blurb: say(`mode-${mode.id}.blurb`) };
}

/** Whether somebody else has beaten all those who are being followed. */
export function isDefeat({ winner }: Match, seats: readonly Pick<SeatView, "large">[]): boolean {
  return typeof winner === "number" && !seats[winner].large && seats.some(({ large }) => large);
}

/** The stacks alone, which give nothing away about the pieces to come. */
export function stacksOnly(show: Show): Show {
  const players = show.match.players.map((player) => ({ ...player, piece: null, hold: null, queue: [] }));
  return { ...show, match: { ...show.match, players }, recent: [] };
}

export const KNOCK_OUT_MS = 900;

/** How long each event's effect lasts. */
const EFFECT_MS = {
  turn: 80,
  drop: 170,
  lock: 190,
  refused: 280,
  garbage: 260,
  floor: 260,
  attack: 620,
  out: KNOCK_OUT_MS,
  end: KNOCK_OUT_MS,
  sweep: 700,
  clear: 950,
  level: 1300,
};

type Shown = keyof typeof EFFECT_MS;

export function isShowing(event: GameEvent, nowMs: number): boolean {
  return event.kind in EFFECT_MS && nowMs - event.ms < EFFECT_MS[event.kind as Shown];
}

export type Effect<Kind extends Shown> = GameEvent & {
  readonly kind: Kind;
  readonly ageMs: number;
  /** From 0 as it begins to 1 as it ends. */
  readonly done: number;
};

/** Effects that are all movement, and say nothing that the board does not. */
const ONLY_MOTION: readonly Shown[] = ["turn", "drop", "attack", "sweep"];

export function effectsOf<Kind extends Shown>({ recent, nowMs, look }: Show, kind: Kind): Effect<Kind>[] {
  if (look.reducedMotion && ONLY_MOTION.includes(kind)) return [];
  return recent.filter((event) => event.kind === kind && isShowing(event, nowMs)).map((event) => {
    const ageMs = Math.max(0, nowMs - event.ms);
    return { ...event, ageMs, done: ageMs / EFFECT_MS[kind] } as Effect<Kind>;
  });
}

/** Whether the picture changes from frame to frame by itself. */
export function isAnimated(
  { recent, nowMs, match, rules }: Pick<Show, "recent" | "nowMs" | "match" | "rules">,
): boolean {
  const flat = rules.size.depth === 1; // A flat piece turns at once.
  return recent.some((event) => isShowing(event, nowMs) && !(flat && event.kind === "turn")) ||
    (match.status === "playing" && match.players.some((player) => player.clearing));
}

/** The pieces to show as coming next. */
export function previewsOf({ player, rules, hidden, lastPiece = Infinity }: SeatShow): readonly Queued[] {
  const dealt = player.pieces + (player.piece ? 1 : 0) + (player.hold ? 1 : 0);
  return hidden ? [] : player.queue.slice(0, Math.max(0, Math.min(rules.previews, lastPiece - dealt)));
}
