/** `deno task measure-bots [MODE | strengths]...`: the figures in docs/bots.md, on seeds that tuning never uses. */
import { cpuUsage } from "node:process";
import { selfPlay } from "../src/match/self_play.ts";
import { STRONGEST } from "../src/bots/strengths.ts";
import type { Options } from "../src/modes/mode.ts";
import { findName } from "../src/record/bad_input.ts";
import { gameOf, mean } from "./bot_games.ts";
import { measureAgainstBursting, measureChains, measureEquals } from "./harvest_figures.ts";

const SEEDS = Array.from({ length: 10 }, (_, i) => i + 1);
const ROUNDS = 100;
const ROUND_SEEDS = Array.from({ length: ROUNDS }, (_, i) => i + 1);
const STRENGTH_NUMBERS = Array.from({ length: STRONGEST }, (_, i) => i + 1);
const RULE_SETS = ["classic", "fruit", "modern", "box"];
/** A round that lasts this many pieces counts as not won. */
const LONGEST_ROUND = 5000;

const LONG_GAMES: Record<string, { options: Options; pieces: number }> = {
  classic: { options: {}, pieces: 100_000 },
  fruit: { options: {}, pieces: 10_000 },
  box: { options: { goal: 0 }, pieces: 10_000 },
  can: { options: {}, pieces: 500 },
  orchard: { options: {}, pieces: 2000 },
  marathon: { options: { goal: 0 }, pieces: 1000 },
};

function spread(values: readonly number[], digits: number): string {
  const [least, middle, most] = [Math.min(...values), mean(values), Math.max(...values)].map((n) => n.toFixed(digits));
  return `${least} to ${most}, mean ${middle}`;
}

function measureMode(mode: string): void {
  const { options, pieces } = LONG_GAMES[mode], before = cpuUsage();
  const players = SEEDS.map((seed) => {
    return selfPlay(gameOf(mode, options, seed), { strengths: [STRONGEST], pieces }).match.players[0];
  });
  const { user, system } = cpuUsage(before), played = players.reduce((sum, player) => sum + player.pieces, 0);
  console.log([
    `${mode}: ${players.filter((player) => !player.outcome).length} of ${SEEDS.length} alive after ${pieces} pieces`,
    `lines ${spread(players.map((player) => player.lines), 1)}`,
    `attack a piece ${spread(players.map((player) => player.attack / player.pieces), 2)}`,
    `${Math.round(played / (user + system) * 1e6)} pieces a processor second`,
  ].join("; "));
}

/** The stronger bot changes seat every round. */
function roundsWon(rules: string, strength: number): number {
  return ROUND_SEEDS.map((seed, round) => {
    const seat = round % 2, strengths = [strength - 1, strength - 1].with(seat, strength);
    return selfPlay(gameOf("versus", { rules }, seed), { strengths, pieces: LONGEST_ROUND }).match.winner === seat;
  }).filter((won) => won).length;
}

function measureLadder(rules: string): void {
  const wins = STRENGTH_NUMBERS.slice(1).map((strength) =>
    `${strength} over ${strength - 1}: ${roundsWon(rules, strength)}`
  );
  console.log(`versus ${rules}, rounds won of ${ROUNDS}: ${wins.join("; ")}`);
}

function measureStrengths(): void {
  const paces = STRENGTH_NUMBERS.map((strength) => {
    const { ms, players } = selfPlay(gameOf("classic", {}, SEEDS[0]), { strengths: [strength], pieces: 100 }).match;
    return (players[0].pieces / ms * 1000).toFixed(1);
  });
  console.log(`pieces a second of game time in classic, by strength: ${paces.join(", ")}`);
  RULE_SETS.forEach(measureLadder);
}

function measureHarvest(): void {
  for (const strength of STRENGTH_NUMBERS) console.log(`harvest, ${measureChains(SEEDS, strength)}`);
  console.log(`versus harvest, ${measureAgainstBursting(ROUND_SEEDS)}`);
  for (const strength of [STRONGEST, 3, 1]) console.log(`versus harvest, ${measureEquals(ROUND_SEEDS, strength)}`);
  measureLadder("harvest");
}

const parts = [...Object.keys(LONG_GAMES), "harvest", "strengths"];
for (const part of Deno.args.length > 0 ? Deno.args.map((name) => findName("figure", name, parts)) : parts) {
  if (part === "strengths") measureStrengths();
  else if (part === "harvest") measureHarvest();
  else measureMode(part);
}
