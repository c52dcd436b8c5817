/** How much skill pays in Harvest. */
import { cpuUsage } from "node:process";
import type { Bot } from "../src/bots/bot.ts";
import { createPilot } from "../src/bots/driving/pilot.ts";
import { instantBot } from "../src/bots/engines/engine.ts";
import { createPlanner } from "../src/bots/engines/planner.ts";
import WEIGHTS from "../src/bots/engines/weights.json" with { type: "json" };
import { STRONGEST } from "../src/bots/strengths.ts";
import { selfPlay } from "../src/match/self_play.ts";
import { createTimeline } from "../src/match/timeline.ts";
import type { GameEvent } from "../src/sim/events.ts";
import type { Match } from "../src/sim/state.ts";
import { gameOf, mean } from "./bot_games.ts";

const PIECES = 500;
const LONG_CHAIN = 3;
const TIME_ALLOWED_MS = 5 * 60_000;

/** The same search, set to burst all that it can, and now rather than later. */
function burstingBot(): Bot {
  const weights = { ...WEIGHTS.chaining, laid: 0, fired: 0, burst: 1000, later: 25 };
  return instantBot((rules) => createPlanner(rules, weights));
}

export function measureChains(seeds: readonly number[], strength: number): string {
  const before = cpuUsage();
  const players = seeds.map((seed) => {
    return selfPlay(gameOf("harvest", {}, seed), { strengths: [strength], pieces: PIECES }).match.players[0];
  });
  const { user, system } = cpuUsage(before), played = players.reduce((sum, player) => sum + player.pieces, 0);
  const alive = players.filter(({ outcome }) => !outcome).length;
  return [
    `strength ${strength}: ${alive} of ${seeds.length} alive after ${PIECES} pieces`,
    `longest chain ${mean(players.map((player) => player.longestChain)).toFixed(1)}`,
    `${Math.round(mean(players.map((player) => player.score)))} points`,
    `${Math.round(played / (user + system) * 1e6)} pieces a processor second`,
  ].join("; ");
}

interface Round {
  readonly match: Match;
  /** For each seat, the attack that came from long chains. */
  readonly chained: readonly number[];
}

function playRound(seed: number, strength: number, bots: readonly Bot[]): Round {
  const game = gameOf("versus", { rules: "harvest" }, seed), timeline = createTimeline(game, { keeps: "nothing" });
  const chained = [0, 0], unsettled = [0, 0];
  const listen = (event: GameEvent): void => {
    if (event.kind === "lock") unsettled[event.seat] = 0;
    if (event.kind !== "clear") return;
    unsettled[event.seat] += event.attack;
    if (event.step < LONG_CHAIN) return;
    chained[event.seat] += unsettled[event.seat];
    unsettled[event.seat] = 0;
  };
  timeline.play(TIME_ALLOWED_MS, {
    sources: bots.map((bot, seat) => createPilot(game, { seat, strength, bot })),
    listen,
  });
  return { match: timeline.match, chained };
}

/** `seatsOf` says whose attack counts in each round. */
function chainedShare(rounds: readonly Round[], seatsOf: (round: number) => number[]): string {
  const total = (count: (round: Round, seat: number) => number): number =>
    mean(rounds.flatMap((round, i) => seatsOf(i).map((seat) => count(round, seat))));
  const share = total(({ chained }, seat) => chained[seat]) / total(({ match }, seat) => match.players[seat].attack);
  return `${Math.round(100 * share)}% of attack from chains of ${LONG_CHAIN} or more`;
}

/** The bots change seats every round. */
export function measureAgainstBursting(seeds: readonly number[]): string {
  const rounds = seeds.map((seed, i) =>
    playRound(seed, STRONGEST, [burstingBot(), burstingBot()].with(i % 2, instantBot()))
  );
  const won = rounds.filter(({ match }, i) => match.winner === i % 2).length;
  return `against bursting at once: ${won} of ${seeds.length} won; ${chainedShare(rounds, (i) => [i % 2])}`;
}

export function measureEquals(seeds: readonly number[], strength: number): string {
  const rounds = seeds.map((seed) => playRound(seed, strength, [instantBot(), instantBot()]));
  const seconds = rounds.filter(({ match }) => match.status !== "playing").map(({ match }) => match.ms / 1000);
  return [
    `equals at strength ${strength}: ${seconds.length} of ${seeds.length} ended in five minutes`,
    `mean ${Math.round(mean(seconds))} s, longest ${Math.round(Math.max(...seconds))} s`,
    chainedShare(rounds, () => [0, 1]),
  ].join("; ");
}
