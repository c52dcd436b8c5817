/** The one way in which a match is run: to play it, watch it, undo it, check it, or leave it to bots. */
import { BadInput, unknownName } from "../record/bad_input.ts";
import type { Game } from "../record/game.ts";
import type { Input } from "../sim/actions.ts";
import type { GameEvent } from "../sim/events.ts";
import type { Arrival } from "../sim/garbage.ts";
import { actionsUnder } from "../sim/rules.ts";
import type { InputSource } from "../sim/source.ts";
import { startMatch } from "../sim/start.ts";
import type { Match } from "../sim/state.ts";
import { nextChangeMs, skipIdle, step } from "../sim/step.ts";
import { between, firstAfter, insertInOrder } from "./inputs.ts";
import { createSnapshots } from "./snapshots.ts";

/** `match` is as the event's own tick left it, and changes once the listener returns. */
export type Listener = (event: GameEvent, match: Match) => void;

/** Counts or judges along the way. It never changes a value that it has answered, so snapshots can share them. */
export interface Observer<Seen> {
  readonly first: Seen;
  see(seen: Seen, event: GameEvent, match: Match): Seen;
}

export interface TimelineOptions {
  readonly observers?: readonly Observer<unknown>[];
  /** Without snapshots, going back starts from 0 ms. Without inputs, a game can be endless but cannot go back. */
  readonly keeps?: "snapshots" | "inputs" | "nothing";
  /** False runs every tick, which comes to the same and is there to prove it. */
  readonly skipsIdle?: boolean;
}

export interface Playing {
  /** They add their inputs as it goes. */
  readonly sources?: readonly InputSource[];
  readonly listen?: Listener;
  /** Asked before each tick that is not idle. */
  stopsAt?(match: Match): boolean;
}

export interface Timeline {
  readonly game: Game;
  /** Playing changes it, and going back replaces it. */
  readonly match: Match;
  /** All that are known, past and future, in order of time. */
  readonly inputs: readonly Input[];
  /** What happened in tick 0. */
  readonly firstEvents: readonly GameEvent[];
  seenBy<Seen>(observer: Observer<Seen>): Seen;
  /** Throws `BadInput` unless it is for a tick to come, a seat of this match, and an action of these rules. */
  add(input: Input): void;
  /** For an online game that is still being played. It must be for a tick to come. */
  addArrival(arrival: Arrival): void;
  /** The next tick in which anything can happen. */
  dueMs(sources?: readonly InputSource[]): number;
  /** Runs on through `untilMs`, or to the game's end. */
  play(untilMs: number, playing?: Playing): void;
  /** Goes to `ms`, back or forward, or to the nearer end of the game. */
  seek(ms: number): void;
  /** Goes back to `ms`, and puts `future` in place of all later inputs. At -1 that includes those of tick 0. */
  branch(ms: number, future?: readonly Input[]): void;
}

/** A game at 0 ms. */
export function createTimeline(game: Game, options: TimelineOptions = {}): Timeline {
  const { observers = [], keeps = "snapshots", skipsIdle = true } = options, { rules } = game;
  const actions = actionsUnder(rules), snapshots = createSnapshots();
  let inputs = between(game.inputs, -1, game.until);
  const arrivals = between(game.online?.arrivals ?? [], 0, game.until);
  let match: Match, seen: unknown[], firstEvents: GameEvent[];
  /** The index of the first input that is still to come. */
  let next = 0;

  function observe(events: readonly GameEvent[]): void {
    for (const event of events) observers.forEach((observer, i) => seen[i] = observer.see(seen[i], event, match));
  }

  function restore(ms: number): void {
    const snapshot = snapshots.latestBy(ms);
    if (snapshot) [match, seen] = [structuredClone(snapshot.match), [...snapshot.seen]];
    else {
      match = startMatch(rules, game, between(inputs, -1, 0), firstEvents = []);
      seen = observers.map((observer) => observer.first);
      observe(firstEvents);
    }
    next = firstAfter(inputs, match.ms);
  }

  function add(input: Input): void {
    const { ms, seat, action } = input;
    if (!actions.includes(action)) throw new BadInput(unknownName("action", action, actions));
    if (!match.players[seat]) throw new BadInput(`there is no seat ${seat}`);
    if (!Number.isInteger(ms) || ms <= match.ms) throw new BadInput(`${ms} ms is not a tick after ${match.ms} ms`);
    snapshots.dropAfter(ms - 1);
    insertInOrder(inputs, input);
  }

  function dueMs(sources: readonly InputSource[] = []): number {
    if (match.status !== "playing") return Infinity;
    let ms = Math.min(nextChangeMs(match, rules), inputs[next]?.ms ?? Infinity);
    if (arrivals.length > 0) ms = Math.min(ms, arrivals[firstAfter(arrivals, match.ms)]?.ms ?? Infinity);
    for (const source of sources) ms = Math.min(ms, source.wakeMs(match));
    return Math.max(match.ms + 1, ms);
  }

  function runTick({ sources = [], listen }: Playing): void {
    for (const source of sources) source.inputs(match).forEach(add);
    const first = next;
    while (inputs[next]?.ms === match.ms + 1) next++;
    const events = step(match, rules, inputs.slice(first, next), between(arrivals, match.ms, match.ms + 1));
    observe(events);
    if (keeps === "snapshots") snapshots.offer(match, seen);
    if (keeps === "nothing" && next === inputs.length) inputs.length = next = 0;
    if (listen) { for (const event of events) listen(event, match); }
  }

  function play(untilMs: number, playing: Playing = {}): void {
    while (match.ms < untilMs && match.status === "playing" && !playing.stopsAt?.(match)) {
      const tickMs = skipsIdle ? dueMs(playing.sources) : match.ms + 1;
      skipIdle(match, rules, Math.min(untilMs, tickMs - 1));
      if (match.ms < untilMs) runTick(playing);
    }
  }

  function seek(toMs: number): void {
    const ms = Math.max(0, Math.floor(toMs));
    if (ms < match.ms || (snapshots.latestBy(ms)?.ms ?? 0) > match.ms) restore(ms);
    play(ms);
  }

  restore(0);
  return {
    game,
    get match(): Match {
      return match;
    },
    get inputs(): readonly Input[] {
      return inputs;
    },
    get firstEvents(): readonly GameEvent[] {
      return firstEvents;
    },
    seenBy: <Seen>(observer: Observer<Seen>): Seen => seen[observers.indexOf(observer)] as Seen,
    add,
    addArrival(arrival): void {
      snapshots.dropAfter(arrival.ms - 1);
      insertInOrder(arrivals, arrival);
    },
    dueMs,
    play,
    seek,
    branch(ms, future = []): void {
      inputs = inputs.slice(0, firstAfter(inputs, ms)).concat(future);
      snapshots.dropAfter(ms);
      restore(ms);
      play(ms);
    },
  };
}
