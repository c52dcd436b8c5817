/** Bots' games with a slip of the hand planted in them. What counts as a misdrop is told without the review. */
import type { Bot, Plan } from "../../src/bots/bot.ts";
import { findRoute, type Step } from "../../src/bots/driving/route.ts";
import { heapOf } from "../../src/bots/engines/chainer/heap.ts";
import { longestLaid } from "../../src/bots/engines/chainer/judge.ts";
import { positionAfter, positionOf } from "../../src/bots/position.ts";
import { selfPlay } from "../../src/match/self_play.ts";
import type { Game } from "../../src/record/game.ts";
import { recording } from "../../src/record/write.ts";
import { type Decision, decisionsOf } from "../../src/review/decisions.ts";
import { type GradedMove, reviewSeat } from "../../src/review/review.ts";
import type { Action } from "../../src/sim/actions.ts";
import { fits, landed, moved } from "../../src/sim/piece.ts";
import { createRandom, pick } from "../../src/sim/random.ts";
import type { Rules } from "../../src/sim/rules.ts";
import { EMPTY, layerSize, type Well } from "../../src/sim/well.ts";

export function botGame(game: Game, strength: number, pieces: number, newBot?: () => Bot): Game {
  const strengths = game.rules.versus ? [strength, strength] : [strength];
  const { inputs, match, game: seated } = selfPlay(game, { strengths, pieces, records: true, newBot });
  return recording(seated, inputs, match);
}

export function coveredCells(well: Well): number {
  const size = layerSize(well), roofed = new Set<number>();
  let count = 0;
  for (let i = well.cells.length - 1; i >= 0; i--) {
    if (well.cells[i] !== EMPTY) roofed.add(i % size);
    else if (roofed.has(i % size)) count++;
  }
  return count;
}

/** How much worse a slip is than what was meant: in cells covered, or among loose fruit in steps of a chain. */
function damageOf(rules: Rules, { seen, played }: Decision, slip: Plan): number {
  const [meant, slipped] = [played, slip].map((plan) => positionAfter(rules, positionOf(rules, seen), plan).well);
  if (!rules.loose) return coveredCells(slipped) - Math.max(coveredCells(meant), coveredCells(seen.well));
  const laid = (well: Well): number => longestLaid(heapOf(well), well.height);
  const fruitIn = ({ cells }: Well): number => cells.filter((cell) => cell !== EMPTY).length;
  const hasFired = fruitIn(seen.well) - fruitIn(slipped) > 3;
  return hasFired || laid(seen.well) < 4 ? 0 : Math.min(laid(meant), laid(seen.well)) - laid(slipped);
}

/** The keys that drop the piece one cell to the side of where it went, for each side on which that does `damage`. */
function slipsOf(rules: Rules, decision: Decision, damage: number): Action[][] {
  const { seen: { well, piece }, played } = decision;
  if (played.hold) return [];
  return [[-1, 0], [1, 0], [0, -1], [0, 1]].flatMap(([dx, dz]) => {
    const over = moved(played.piece, dx, rules.visibleHeight - 1 - played.piece.y - played.piece.form.max[1], dz);
    const slip: Plan = { piece: landed(well, over), spin: "none", hold: false };
    if (!fits(well, over) || damageOf(rules, decision, slip) < damage) return [];
    const keys: Action[] = ["hard"], route = findRoute(rules, well, piece!, slip);
    for (let step: Step | undefined = route; step?.before; step = step.before) keys.unshift(step.action);
    return route && !keys.includes("soft") ? [keys] : [];
  });
}

/** Each is a game of its own that starts from one of `game`'s positions, and is answered as the review graded it. */
export function gradeMisdrops(game: Game, damage: number): GradedMove[] {
  const random = createRandom(game.seed, 0);
  return [...decisionsOf(game, 0)].flatMap((decision) => {
    const slips = slipsOf(game.rules, decision, damage), { well, piece, queue, hold } = decision.seen;
    if (slips.length === 0) return [];
    const { shape, paint, x, y, z, orientation } = piece!;
    const first = { shape, paint, pose: { at: [x, y, z] as const, orientation } };
    const players = [{ board: well.cells, queue: [first, ...queue], hold: hold ?? undefined }];
    const inputs = pick(random, slips).flatMap((action) =>
      [true, false].map((down) => ({ ms: 1, seat: 0, action, down }))
    );
    return [...reviewSeat({ ...game, players, inputs, until: 1 }, 0)].slice(0, 1);
  });
}
