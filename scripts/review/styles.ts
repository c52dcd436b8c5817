/** Plain players that share nothing with the bots or the review: no hold, no previews, no spins, and no needless gap. */
import type { Bot, BotReply, Plan, Position } from "../../src/bots/bot.ts";
import { positionAfter } from "../../src/bots/position.ts";
import { fits, landed, type Piece, pieceAt } from "../../src/sim/piece.ts";
import type { Rules } from "../../src/sim/rules.ts";
import { isFree, stackHeight, type Well } from "../../src/sim/well.ts";
import { coveredCells } from "./misdrops.ts";

/** How many columns on the right each keeps open while the stack is low. */
export const STYLES = { low: 0, well: 1 } as const;

const LOW_STACK = 9;

function costOf(well: Well, open: number): number {
  const heights = Array.from({ length: well.width }, (_, x) => {
    let y = stackHeight(well);
    while (y > 0 && isFree(well, x, y - 1, 0)) y--;
    return y;
  });
  const kept = heights.splice(well.width - (stackHeight(well) <= LOW_STACK ? open : 0));
  const steps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  const mean = heights.reduce((sum, height) => sum + height) / heights.length;
  const spread = heights.reduce((sum, height) => sum + (height - mean) ** 2, 0);
  return 100 * coveredCells(well) + steps + spread / 2 + 8 * kept.reduce((sum, height) => sum + height, 0);
}

function dropsOf({ shapes }: Rules, well: Well, { shape, paint, y }: Piece): Plan[] {
  return shapes[shape].forms
    .flatMap((_, turns) =>
      Array.from({ length: well.width + 2 }, (_, x) => pieceAt(shapes[shape], paint, [x - 1, y - 2, 0], turns))
    )
    .filter((piece) => fits(well, piece)).map((piece) => ({ piece: landed(well, piece), spin: "none", hold: false }));
}

export function styledPlayer(rules: Rules, open: number): Bot {
  let position: Position;
  const bot: Bot & { reply?: BotReply } = {
    tell(message): void {
      if (message.kind === "start") position = message.position;
      else if (message.kind === "play") position = positionAfter(rules, position, message.plan);
      else if (message.kind === "newPiece") position = { ...position, queue: [...position.queue, message.piece] };
      else if (message.kind === "suggest") {
        const [{ plan }] = dropsOf(rules, position.well, message.situation.piece)
          .map((plan) => ({ plan, cost: costOf(positionAfter(rules, position, plan).well, open) }))
          .sort((a, b) => a.cost - b.cost);
        bot.reply = { kind: "suggestion", id: message.id, plan };
      }
    },
    quit(): void {},
  };
  return bot;
}
