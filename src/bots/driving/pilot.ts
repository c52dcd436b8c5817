/** A bot in a seat: it asks where each piece should go, and presses the keys that take it there. */
import type { Action, Input, PieceAction } from "../../sim/actions.ts";
import { nextFallMs, TICK_US } from "../../sim/fall.ts";
import { dropDistance, moved } from "../../sim/piece.ts";
import { createRandom, roll } from "../../sim/random.ts";
import type { Rules } from "../../sim/rules.ts";
import type { InputSource } from "../../sim/source.ts";
import type { Match, Player } from "../../sim/state.ts";
import { EMPTY, layerAt, stackHeight, type Well } from "../../sim/well.ts";
import type { Bot, Plan } from "../bot.ts";
import { effortFor, type Strength, STRENGTHS } from "../strengths.ts";
import { type BotGame, createAdviser } from "./adviser.ts";
import { type Beat, createPace } from "./pace.ts";
import type { Step } from "./route.ts";
import { routeTo, rowsDue, takeTaps } from "./steering.ts";

export interface BotSeat {
  readonly seat: number;
  readonly strength: number;
  /** Where it differs from a plain bot of that strength. */
  readonly manner?: Partial<Strength>;
  readonly bot: Bot;
  /** The bot failed, and has resigned. */
  onForfeit?(seat: number, cause: string): void;
}

/** The work on one piece. */
interface Job {
  /** How many pieces had locked, and how high the stack was, when it asked. */
  readonly pieces: number;
  readonly stackHeight: number;
  /** The tick of the first press. */
  readonly startMs: number;
  readonly beat: Beat;
  pressAtMs: number;
  plan?: Plan;
  route?: Step[];
}

/** Clear of the generators that deal the game. */
const FIRST_STREAM = 100;
/** Rows kept free over the stack for turning. */
const HEADROOM = 3;
/** With a lock delay, it is better to let a piece land than to react faster than this. */
const SHORTEST_REACTION_MS = 60;
/** Tapping down a row takes this much less than another press, to keep pace with a held key. */
const SOFT_TAPS_A_PRESS = 5;

/** As long as the bot would like, unless the piece would by then have used up half of its room. */
function reactionMs(rules: Rules, player: Player, wantedMs: number, { ignoresFall }: Bot): number {
  const { well } = player, piece = player.piece!;
  const room = piece.y + piece.form.min[1] - stackHeight(well) - HEADROOM;
  const spareRows = Math.max(0, Math.min(dropDistance(well, piece), room >> 1));
  const spareMs = Math.ceil(((spareRows + 1) * rules.rowUs(player.level) - player.fallUs) / TICK_US) - 1;
  const mayLand = rules.lockDelay && !ignoresFall && spareMs < SHORTEST_REACTION_MS;
  return Math.max(0, Math.min(wantedMs, mayLand ? rules.lockDelay.ms(player.level) >> 1 : spareMs));
}

/** Looks only just above the old stack: a tall well is too large to search at every press. */
function rowsRisen(well: Well, oldHeight: number): number {
  let rows = 0;
  while (layerAt(well, oldHeight + rows).some((cell) => cell !== EMPTY)) rows++;
  return rows;
}

export function createPilot(game: BotGame, { seat, strength, manner, bot, onForfeit }: BotSeat): InputSource {
  const { rules } = game, skill = { ...STRENGTHS[strength - 1], ...manner };
  const random = createRandom(game.seed, FIRST_STREAM + seat);
  const adviser = createAdviser(game, bot), beatFor = createPace(skill);
  let job: Job | undefined;

  function ask(player: Player, ms: number): Job {
    const beat = beatFor(player.pieces, ms, roll(random));
    const waitMs = reactionMs(rules, player, beat.reactionMs, bot), startMs = ms + waitMs;
    adviser.ask(player, effortFor(skill, random), rowsDue(rules, player, waitMs));
    return { pieces: player.pieces, stackHeight: stackHeight(player.well), startMs, beat, pressAtMs: startMs };
  }

  function nextMs({ route, startMs, pressAtMs }: Job, player: Player, ms: number): number {
    return route ? Math.min(pressAtMs, nextFallMs(player, rules, ms)) : startMs;
  }

  /** Undefined if the plan can no longer be carried out. */
  function steer(job: Job, plan: Plan, player: Player, ms: number): PieceAction[] | undefined {
    if (plan.hold && !player.holdUsed) return ["hold"];
    // While a piece falls only garbage changes the well, and it lifts the target with the rest.
    const target = { spin: plan.spin, piece: moved(plan.piece, 0, rowsRisen(player.well, job.stackHeight), 0) };
    job.route = routeTo(rules, player, target, job.route);
    const isThere = job.route?.every(({ action, piece }) => action === "soft" && piece.y === player.piece!.y);
    if (isThere) job.pressAtMs = Math.max(job.pressAtMs, job.beat.dropAtMs);
    return job.route && takeTaps(rules, player, target, job.route, ms, ms >= job.pressAtMs);
  }

  function tapsFor(player: Player, ms: number): PieceAction[] {
    if (job?.pieces !== player.pieces) job = ask(player, ms);
    const fault = adviser.fault();
    if (fault !== undefined) throw new Error(fault);
    if (!job.plan && (job.plan = adviser.plan())) adviser.commit(job.plan);
    if (!job.plan || ms < nextMs(job, player, ms - 1)) return [];
    const taps = steer(job, job.plan, player, ms);
    if (!taps) job = undefined;
    if (!job || !taps?.length) return [];
    job.pressAtMs = ms + Math.ceil(job.beat.pressMs / (taps.at(-1) === "soft" ? SOFT_TAPS_A_PRESS : 1));
    return taps;
  }

  function actionsFor(player: Player, ms: number): Action[] {
    try {
      return tapsFor(player, ms);
    } catch (error) {
      onForfeit?.(seat, error instanceof Error ? error.message : String(error));
      return ["resign"];
    }
  }

  return {
    inputs(match: Match): Input[] {
      const player = match.players[seat], ms = match.ms + 1;
      if (!player.piece || player.outcome) return [];
      return actionsFor(player, ms).flatMap((action) => [true, false].map((down) => ({ ms, seat, action, down })));
    },

    wakeMs(match: Match): number {
      const player = match.players[seat];
      if (!player.piece || player.outcome) return Infinity;
      if (job?.pieces !== player.pieces || adviser.fault() !== undefined) return match.ms + 1;
      if (!job.plan) return adviser.plan() ? match.ms + 1 : Infinity;
      return Math.max(match.ms + 1, nextMs(job, player, match.ms));
    },
  };
}
