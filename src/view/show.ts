/** What the view is given to draw a game. It only reads. */
import type { Mode } from "../modes/mode.ts";
import type { GameEvent } from "../sim/events.ts";
import type { Rules } from "../sim/rules.ts";
import type { Match, Player } from "../sim/state.ts";

/** One line of help: the keys' labels, and what they do. */
export interface KeyHelp {
  readonly keys: readonly string[];
  readonly does: string;
}

export interface Show {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly match: Match;
  /** The game's clock. Unlike `match.ms`, it runs on after the end so that effects can finish. */
  readonly nowMs: number;
  /** Events whose effects may still be on screen, oldest first. */
  readonly recent: readonly GameEvent[];
  /** For each seat. */
  readonly help: readonly (readonly KeyHelp[])[];
  /** A paused game gives nothing away. */
  readonly hidden: boolean;
}

/** One player's part of a show. */
export interface SeatShow extends Show {
  readonly seat: number;
  readonly player: Player;
}

export function seatShow(show: Show, seat: number): SeatShow {
  return {
    ...show,
    seat,
    player: show.match.players[seat],
    recent: show.recent.filter((event) => event.seat === seat),
  };
}

/** How long each event's effect lasts. */
export const EFFECT_MS = { drop: 170, lock: 190, clear: 950, level: 1300 } as const;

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

export function effectsOf<Kind extends Shown>({ recent, nowMs }: Show, kind: Kind): Effect<Kind>[] {
  return recent.filter((event) => event.kind === kind && isShowing(event, nowMs)).map((event) => {
    const ageMs = Math.max(0, nowMs - event.ms);
    return { ...event, ageMs, done: ageMs / EFFECT_MS[kind] } as Effect<Kind>;
  });
}

/** Whether the picture changes from frame to frame by itself. */
export function isAnimated({ recent, nowMs, match }: Pick<Show, "recent" | "nowMs" | "match">): boolean {
  return recent.some((event) => isShowing(event, nowMs)) ||
    (match.status === "playing" && match.players.some((player) => player.clearing));
}
