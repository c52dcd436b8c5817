/** Windfall's modern bot as the protocol's bot, for another game to use. */
import CONFIG from "../../../deno.json" with { type: "json" };
import type { Position, Situation } from "../../bots/bot.ts";
import { instantBot } from "../../bots/engines/engine.ts";
import { createPlanner, type Planner } from "../../bots/engines/planner.ts";
import { positionAfter } from "../../bots/position.ts";
import { STRENGTHS, STRONGEST } from "../../bots/strengths.ts";
import { dealtOf, locationOf, pieceAtLocation, type TbpMove } from "../../bots/tbp/location.ts";
import { appearing, planOf } from "../../bots/tbp/moves.ts";
import { MARATHON } from "../../modes/marathon.ts";
import { BadInput } from "../../record/bad_input.ts";
import { fits } from "../../sim/piece.ts";
import type { Kicks, Rules } from "../../sim/rules.ts";
import { readToBot, SITUATION_FEATURE, type ToBot } from "./messages.ts";
import { positionAtStart } from "./positions.ts";
import { afterDrawing, dealingOf } from "./randomizer.ts";

type SuggestMessage = Extract<ToBot, { type: "suggest" }>;

const RULES = MARATHON.rules({});
const { previews, breadth } = STRENGTHS[STRONGEST - 1], EFFORT = { previews, breadth, overlooked: 0 };

/** The protocol's rules have no half turn, so the other game may not. */
export function quarterTurnPlanner(rules: Rules): Planner {
  const turning = rules.turning!;
  const kicks: Kicks = (shape, orientation, turn) => turn === "flip" ? [] : turning.kicks(shape, orientation, turn);
  return createPlanner({ ...rules, turning: { ...turning, kicks } });
}

/** Undefined if there is no piece to place, or no room for it. */
function situationIn(position: Position, { situation: told }: SuggestMessage): Situation | undefined {
  const [current] = position.queue;
  const piece = told ? pieceAtLocation(told.location) : current && appearing(RULES, position, current.shape);
  if (!piece || piece.shape !== current?.shape || !fits(position.well, piece)) return undefined;
  const { rows_lost = 0, may_hold = true, incoming_rows = 0 } = told ?? {};
  return { effort: EFFORT, piece, rowsLost: rows_lost, mayHold: may_hold, incomingRows: incoming_rows };
}

/** Sends `info` at once. What it answers takes a line, tells whether to go on, and throws `BadInput` for a bad one. */
export function openBackend(send: (message: object) => void): (line: string) => boolean {
  const bot = instantBot(quarterTurnPlanner);
  let position: Position | undefined, dealing = dealingOf(undefined);

  function movesFor(message: SuggestMessage): TbpMove[] {
    const situation = position && situationIn(position, message);
    if (!situation) return [];
    bot.tell({ kind: "suggest", id: 0, situation: { ...situation, bag: dealing.bag } });
    const plan = bot.reply?.kind === "suggestion" ? bot.reply.plan : undefined;
    return plan ? [{ location: locationOf(plan.piece), spin: plan.spin }] : [];
  }

  function play(move: TbpMove): void {
    const before = position, plan = before ? planOf(before, move) : 'needs a "start" first';
    // After a move that it cannot follow, its position is no longer the other game's.
    position = typeof plan === "string" ? undefined : positionAfter(RULES, before!, plan);
    if (typeof plan === "string") throw new BadInput(`play.move: ${plan}`);
    bot.tell({ kind: "play", plan });
  }

  function follow(message: ToBot): void {
    switch (message.type) {
      case "rules":
        return send({ type: "ready" });
      case "start":
        [position, dealing] = [positionAtStart(message), dealingOf(message.randomizer)];
        return bot.tell({ kind: "start", mode: MARATHON.id, options: { randomizer: dealing.randomizer }, position });
      case "suggest":
        // Answered even out of turn, so that the other game is not left waiting.
        send({ type: "suggestion", moves: movesFor(message) });
        if (!position) throw new BadInput('suggest: needs a "start" first');
        return;
      case "play":
        return play(message.move);
      case "new_piece":
        if (!position) return;
        dealing = afterDrawing(dealing, message.piece);
        position = { ...position, queue: [...position.queue, dealtOf(message.piece)] };
        return bot.tell({ kind: "newPiece", piece: dealtOf(message.piece) });
      case "stop":
        position = undefined;
    }
  }

  send({ type: "info", name: "Windfall", version: CONFIG.version, author: "Windfall", features: [SITUATION_FEATURE] });
  return (line) => {
    const message = readToBot(line);
    if (message) follow(message);
    return message?.type !== "quit";
  };
}
