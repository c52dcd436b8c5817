/** Setting up a match and running its tick 0. */
import type { Input } from "./actions.ts";
import { dealPiece, paintFor } from "./deal.ts";
import type { GameEvent } from "./events.ts";
import { raiseOwed } from "./garbage.ts";
import { DEFAULT_HANDLING, type Handling } from "./handling.ts";
import { createRandom } from "./random.ts";
import type { Rules } from "./rules.ts";
import type { Match, Player, Queued } from "./state.ts";
import { runTick, ticksOf } from "./step.ts";
import { createWell, stackHeight } from "./well.ts";

/** A piece asked for ahead of those that the mode deals. Its fruits are drawn unless `paint` is given. */
export type Ordered = Omit<Queued, "paint"> & { readonly paint?: string };

export interface PlayerSetup {
  /** The well's first cells, from the floor up. */
  readonly board?: Uint8Array;
  readonly queue?: readonly Ordered[];
  readonly hold?: Omit<Ordered, "pose">;
  readonly handling?: Handling;
}

export interface Setup {
  readonly seed: number;
  readonly players: readonly PlayerSetup[];
}

function createPlayer(rules: Rules, seed: number, startLevel: number, setup: PlayerSetup): Player {
  const well = createWell(rules.size);
  well.cells.set(setup.board ?? []);
  const handling = setup.handling ?? DEFAULT_HANDLING;
  const orderedFruits = createRandom(seed, 3);
  const painted = (ordered: Ordered): Queued => ({
    ...ordered,
    paint: ordered.paint ?? paintFor(rules, rules.shapes[ordered.shape], orderedFruits),
  });
  return {
    well,
    handling: rules.fineHandling ? handling : { ...DEFAULT_HANDLING, das: handling.das, arr: handling.arr },
    random: { pieces: createRandom(seed, 0), places: createRandom(seed, 1), garbage: createRandom(seed, 2) },
    queue: (setup.queue ?? []).map(painted),
    piece: null,
    hold: setup.hold ? painted(setup.hold) : null,
    holdUsed: false,
    held: [],
    repeatFromMs: 0,
    hardFromMs: 0,
    appearedMs: 0,
    fallUs: 0,
    lockAtMs: null,
    lockRestarts: 0,
    lowestY: 0,
    lastTurn: null,
    clearing: null,
    combo: 0,
    lastClearHard: false,
    incoming: [],
    outgoing: 0,
    lastGap: -1,
    aim: "aimInTurn",
    lastInTurn: null,
    lastAttacker: null,
    startLevel,
    level: startLevel,
    score: 0,
    lines: 0,
    dug: 0,
    pieces: 0,
    attack: 0,
    longestChain: 0,
    outcome: null,
    leftMs: null,
  };
}

/** One seat for each player given, and never fewer than the rules need. */
export function seatCount(rules: Rules, { players }: Pick<Setup, "players">): number {
  return Math.max(rules.versus ? 2 : 1, players.length);
}

/** A match at 0 ms, with its first pieces in the well. `inputs` are those of tick 0, whose events join `events`. */
export function startMatch(rules: Rules, setup: Setup, inputs: readonly Input[] = [], events: GameEvent[] = []): Match {
  const players = Array.from({ length: seatCount(rules, setup) }, (_, seat) => {
    return createPlayer(rules, setup.seed, rules.startLevel(seat), setup.players[seat] ?? {});
  });
  const match: Match = { ms: 0, status: "playing", winner: null, players };
  const ticks = ticksOf(match, rules, events);
  for (const tick of ticks) {
    // A given board is the position wanted, so the mode adds nothing under it yet.
    if (stackHeight(tick.player.well) === 0) raiseOwed(tick);
    dealPiece(tick);
  }
  runTick(match, ticks, inputs);
  return match;
}
