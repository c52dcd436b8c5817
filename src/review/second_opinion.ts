/** The bots that never slip look further ahead than the review does, so what they would play is not marked down. */
import { createAdviser } from "../bots/driving/adviser.ts";
import { rowsDue } from "../bots/driving/steering.ts";
import { instantBot } from "../bots/engines/engine.ts";
import { STRENGTHS, STRONGEST } from "../bots/strengths.ts";
import type { Game } from "../record/game.ts";
import type { Decision } from "./decisions.ts";
import { footprintKey } from "./placements.ts";

/** What is lost by a placement that only the second strongest would choose: too little to change its grade. */
const LOSS_A_STRENGTH = 0.015;

/** Answers the loss of a decision that a bot agrees with. Modern play has many sound styles, so two are asked. */
export function secondOpinions(game: Game): (decision: Decision) => number | undefined {
  const adviser = createAdviser(game, instantBot()), { rules } = game;
  const strengths = rules.turning ? [STRONGEST, STRONGEST - 1] : [STRONGEST];
  return ({ seen, bag, played }) => {
    const agreeing = strengths.find((strength) => {
      const { previews, breadth, reactionMs } = STRENGTHS[strength - 1];
      const player = { ...seen, queue: [...seen.queue, ...bag] };
      adviser.ask(player, { previews, breadth, overlooked: 0 }, rowsDue(rules, seen, reactionMs));
      return footprintKey(adviser.plan()!.piece) === footprintKey(played.piece);
    });
    return agreeing && LOSS_A_STRENGTH * (STRONGEST - agreeing);
  };
}
