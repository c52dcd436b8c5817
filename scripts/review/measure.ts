/** Prints the figures in docs/review.md. Name modes to run only those. */
import { cpuUsage } from "node:process";
import { accuracyOf, isAtLeast } from "../../src/review/grades.ts";
import { type GradedMove, reviewSeat } from "../../src/review/review.ts";
import { gameOf } from "../bot_games.ts";
import { botGame, gradeMisdrops } from "./misdrops.ts";
import { styledPlayer, STYLES } from "./styles.ts";

const MODES = ["classic", "marathon", "sprint", "fruit", "harvest", "box", "can", "orchard"];
const SEEDS = [1, 2, 3];
const PIECES = 100;

function processorSeconds(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1e6;
}

function shareOfMistakes(moves: readonly GradedMove[]): string {
  const count = moves.filter(({ grade }) => isAtLeast(grade, "mistake")).length;
  return `${Math.round(100 * count / moves.length)}% of ${moves.length}`;
}

for (const id of Deno.args.length > 0 ? Deno.args : MODES) {
  const games = [1, 2, 3, 4, 5].map((strength) => SEEDS.map((seed) => botGame(gameOf(id, {}, seed), strength, PIECES)));
  const reviews = games.map((ofStrength) => {
    const startSeconds = processorSeconds(), moves = ofStrength.flatMap((game) => [...reviewSeat(game, 0)]);
    return { moves, speed: moves.length / (processorSeconds() - startSeconds) };
  });
  const planted = (damage: number): string =>
    shareOfMistakes(games.slice(3).flat().flatMap((game) => gradeMisdrops(game, damage)));
  const { rules } = games[0][0], styles = rules.size.depth === 1 && !rules.fruits ? Object.entries(STYLES) : [];
  const styled = (open: number): GradedMove[] =>
    SEEDS.flatMap((
      seed,
    ) => [...reviewSeat(botGame(gameOf(id, {}, seed), 4, PIECES, () => styledPlayer(rules, open)), 0)]);
  console.log([
    `${id}: accuracy ${reviews.map(({ moves }) => accuracyOf(moves).toFixed(1)).join(", ")}`,
    ...styles.map(([name, open]) => `mistakes in the ${name} style ${shareOfMistakes(styled(open))}`),
    `misdrops caught ${planted(2)} (with slighter ones, ${planted(1)})`,
    `${Math.round(Math.min(...reviews.map(({ speed }) => speed)))} pieces a second at the slowest strength`,
  ].join("; "));
}
