/** `deno task measure-3d [PART] [BRICKS]`: the figures in docs/bots-3d.md, from real games on seeds that tuning never uses. */
import { cpuUsage } from "node:process";
import { STRONGEST } from "../../src/bots/strengths.ts";
import { selfPlay } from "../../src/match/self_play.ts";
import type { Options } from "../../src/modes/mode.ts";
import { findName, wholeNumber } from "../../src/record/bad_input.ts";
import type { Player } from "../../src/sim/state.ts";
import { EMPTY, layerSize, stackHeight } from "../../src/sim/well.ts";
import { gameOf, mean } from "../bot_games.ts";

const GAMES = 10;

const BOXES: Record<string, { options: Options; bricks: number }> = {
  flat: { options: { size: 3, height: 6, bricks: "flat" }, bricks: 200_000 },
  soma: { options: { size: 3, height: 6, bricks: "soma" }, bricks: 100_000 },
  all: { options: { size: 5, height: 10, bricks: "all" }, bricks: 250_000 },
};

function play(mode: string, options: Options, seed: number, pieces: number): Player {
  return selfPlay(gameOf(mode, options, seed), { strengths: [STRONGEST], pieces }).match.players[0];
}

function cubesPlaced({ well, lines }: Player): number {
  return lines * layerSize(well) + well.cells.filter((cell) => cell !== EMPTY).length;
}

/** Plays from seed 1 up, until `bricks` are placed. No game gets more than a tenth of them. */
function measureBox(options: Options, bricks: number): { words: string; placed: number } {
  let placed = 0, cubes = 0, deaths = 0, seed = 0;
  while (placed < bricks) {
    const player = play("box", { ...options, goal: 0 }, ++seed, Math.min(bricks - placed, Math.ceil(bricks / GAMES)));
    placed += player.pieces;
    cubes += cubesPlaced(player);
    if (player.outcome) deaths++;
  }
  const rate = deaths > 0 ? `, ${Math.round(cubes / deaths)} for each` : "";
  return { words: `${cubes} cubes and ${deaths} deaths on seeds 1 to ${seed}${rate}`, placed };
}

function spread(values: readonly number[]): string {
  return `${Math.min(...values)} to ${Math.max(...values)}, mean ${mean(values).toFixed(1)}`;
}

function measureCan(bricks: number): { words: string; placed: number } {
  const players = Array.from({ length: GAMES }, (_, i) => play("can", {}, i + 1, bricks));
  const words = [
    `${players.filter(({ outcome }) => !outcome).length} of ${GAMES} alive after ${bricks} bricks`,
    `layers ${spread(players.map(({ lines }) => lines))}`,
    `height ${spread(players.map(({ well }) => stackHeight(well)))}`,
  ].join("; ");
  return { words, placed: players.reduce((sum, { pieces }) => sum + pieces, 0) };
}

const parts = [...Object.keys(BOXES), "can"], [name, count] = Deno.args;
const bricks = count === undefined ? undefined : wholeNumber(Number(count), 1, 100_000_000);
for (const part of name === undefined ? parts : [findName("figure", name, parts)]) {
  const before = cpuUsage(), box = BOXES[part];
  const { words, placed } = box ? measureBox(box.options, bricks ?? box.bricks) : measureCan(bricks ?? 1500);
  const { user, system } = cpuUsage(before);
  console.log(`${part}: ${words}; ${Math.round(placed / (user + system) * 1e6)} bricks a processor second`);
}
