/** One board of a round on its own clock, with all that has been given to it. Referee and clients all run these. */
import { between, firstAfter } from "../match/inputs.ts";
import type { Game } from "../record/game.ts";
import { recording } from "../record/write.ts";
import type { Input } from "../sim/actions.ts";
import { nextChangeApartMs, skipIdleApart, stepApart } from "../sim/apart.ts";
import type { GameEvent } from "../sim/events.ts";
import type { Arrival } from "../sim/garbage.ts";
import type { Rules } from "../sim/rules.ts";
import type { InputSource } from "../sim/source.ts";
import type { Match, Player } from "../sim/state.ts";

export interface NetBoard {
  readonly rules: Rules;
  readonly seat: number;
  /** Its `ms` is this board's clock, which stops when the board is out. Its players are those of every board. */
  readonly match: Match;
  /** Past and future, in order of time. */
  readonly inputs: Input[];
  readonly arrivals: Arrival[];
}

export function createBoard(rules: Rules, players: readonly Player[], seat: number): NetBoard {
  return { rules, seat, match: { ms: 0, status: "playing", winner: null, players }, inputs: [], arrivals: [] };
}

export function isOut({ match, seat }: NetBoard): boolean {
  return match.players[seat].outcome !== null;
}

/** The next tick in which anything can happen on it. */
export function dueMs(board: NetBoard, source?: InputSource): number {
  if (isOut(board)) return Infinity;
  const { rules, seat, match, inputs, arrivals } = board;
  const soonestMs = Math.min(
    nextChangeApartMs(match, rules, seat),
    inputs[firstAfter(inputs, match.ms)]?.ms ?? Infinity,
    arrivals[firstAfter(arrivals, match.ms)]?.ms ?? Infinity,
    source?.wakeMs(match) ?? Infinity,
  );
  return Math.max(match.ms + 1, soonestMs);
}

/** Runs on through `untilMs`, or until the board is out. A board with a `source` has no inputs for the future. */
export function playBoard(
  board: NetBoard,
  untilMs: number,
  listen: (event: GameEvent) => void,
  source?: InputSource,
): void {
  const { rules, seat, match, inputs, arrivals } = board;
  while (match.ms < untilMs && !isOut(board)) {
    const ms = dueMs(board, source);
    skipIdleApart(match, rules, seat, Math.min(untilMs, ms - 1));
    if (ms > untilMs) return;
    if (source) inputs.push(...source.inputs(match));
    stepApart(match, rules, seat, between(inputs, ms - 1, ms), between(arrivals, ms - 1, ms)).forEach(listen);
  }
}

/** Runs on through `untilMs` by `play`, and has `take` take each offer off the list in the first tick that it may. */
export function playTaking(
  board: NetBoard,
  untilMs: number,
  offers: readonly { readonly sent: number }[],
  { play, take }: { play(untilMs: number): void; take(ms: number): void },
): void {
  while (offers.length > 0 && Math.max(board.match.ms, offers[0].sent) < untilMs) {
    play(offers[0].sent);
    if (isOut(board)) return;
    take(board.match.ms + 1);
  }
  play(untilMs);
}

/** The round as one game, through `until`. */
export function joinBoards(game: Game, boards: readonly NetBoard[], until: number): Game {
  const inputs = boards.flatMap((board) => between(board.inputs, 0, until)).sort((a, b) => a.ms - b.ms);
  const arrivals = boards.flatMap((board) => board.arrivals).sort((a, b) => a.ms - b.ms);
  return { ...game, inputs, until, online: { ...game.online!, arrivals } };
}

export function recordingOf(game: Game, boards: readonly NetBoard[], match: Match): Game {
  const joined = joinBoards(game, boards, match.ms);
  return recording(joined, joined.inputs, match);
}
