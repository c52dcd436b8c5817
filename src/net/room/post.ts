/** Garbage on its way between the referee's boards. */
import { targetOf } from "../../sim/aim.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Player } from "../../sim/state.ts";
import type { NetBoard } from "../board.ts";
import { cancelAgainst } from "../crossing.ts";
import type { GarbageCount } from "./api.ts";

export interface Offer {
  readonly to: number;
  readonly from: number;
  /** The sender's tick. No board takes garbage before it was sent. */
  readonly sent: number;
  /** The round's time when its deadline began to run. */
  readonly offeredMs: number;
  /** It stays in line when this comes to 0, as its board does not know that yet. */
  rows: number;
}

export interface Post {
  /** Those that each seat has yet to take, oldest first. */
  readonly offers: readonly (readonly Offer[])[];
  /** Answers with the offer that the attack makes, if any of it is left and anyone is there to take it. */
  send(from: number, rows: number, sent: number, nowMs: number): Offer | undefined;
  /** The board takes its oldest offer at the tick `ms`. */
  take(board: NetBoard, ms: number): void;
  /** For a board that is handed back to its client: forgets offers of no rows, and starts the deadlines afresh. */
  renew(seat: number, nowMs: number): void;
  count(): GarbageCount;
}

export function createPost(rules: Rules, players: readonly Player[]): Post {
  const offers = players.map((): Offer[] => []);
  // A board's own `lastInTurn` moves on only once its attack has arrived.
  const lastInTurn = players.map((): number | null => null);
  const count = { sent: 0, crossed: 0, arrived: 0, unspent: 0 };
  return {
    offers,
    send(from, launched, sent, nowMs): Offer | undefined {
      const rows = rules.garbageWait ? cancelAgainst(offers[from], launched) : launched;
      count.sent += launched;
      count.crossed += 2 * (launched - rows);
      if (rows === 0) return;
      const target = targetOf(players.with(from, { ...players[from], lastInTurn: lastInTurn[from] }), from);
      if (!target) return void (count.unspent += rows);
      if (target.inTurn) lastInTurn[from] = target.seat;
      const offer = { to: target.seat, from, sent, offeredMs: nowMs, rows };
      offers[target.seat].push(offer);
      return offer;
    },
    take({ seat, arrivals }, ms): void {
      const { from, rows } = offers[seat].shift()!;
      count.arrived += rows;
      if (rows > 0) arrivals.push({ ms, seat, from, rows });
    },
    renew(seat, nowMs): void {
      offers[seat] = offers[seat].filter(({ rows }) => rows > 0).map((offer) => ({ ...offer, offeredMs: nowMs }));
    },
    count: () => ({ ...count, unspent: offers.flat().reduce((sum, { rows }) => sum + rows, count.unspent) }),
  };
}
