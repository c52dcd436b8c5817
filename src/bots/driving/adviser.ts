/** One seat's side of the talk with a bot. It tells the bot only what is new, for as long as the two agree. */
import type { Mode, Options } from "../../modes/mode.ts";
import { dropDistance, moved } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import type { PlayerSetup } from "../../sim/start.ts";
import type { Player } from "../../sim/state.ts";
import type { Bot, Effort, Plan, Position } from "../bot.ts";
import { follows, positionAfter, positionOf } from "../position.ts";

export interface BotGame {
  readonly mode: Mode;
  readonly options: Options;
  readonly rules: Rules;
  readonly seed: number;
  readonly players?: readonly PlayerSetup[];
}

export interface Adviser {
  /** Asks where the falling piece should go, given that it will first fall by `rowsLost`. */
  ask(player: Player, effort: Effort, rowsLost: number): void;
  /** The answer to the last question, once it has come. */
  plan(): Plan | undefined;
  /** Why the bot will never answer, if it will not. */
  fault(): string | undefined;
  /** Says that the plan will be played, so that the bot can think about the piece after. */
  commit(plan: Plan): void;
}

export function createAdviser({ mode, options, rules, players }: BotGame, bot: Bot): Adviser {
  const hasBag = rules.turning && !players?.some(({ queue }) => queue?.length);
  let believed: Position | undefined, id = 0;

  function catchUp(position: Position): void {
    if (believed && follows(believed, position)) {
      for (const piece of position.queue.slice(believed.queue.length)) bot.tell({ kind: "newPiece", piece });
    } else {
      if (believed) bot.tell({ kind: "stop" });
      bot.tell({ kind: "start", mode: mode.id, options, position });
    }
    believed = position;
  }

  return {
    ask(player, effort, rowsLost): void {
      catchUp(positionOf(rules, player));
      const piece = moved(player.piece!, 0, -Math.min(rowsLost, dropDistance(player.well, player.piece!)), 0);
      const mayHold = rules.actions.includes("hold") && !player.holdUsed;
      const incomingRows = player.incoming.reduce((sum, { rows }) => sum + rows, 0);
      const bag = hasBag ? player.queue.slice(rules.previews).map(({ shape }) => shape).sort() : undefined;
      bot.tell({ kind: "suggest", id: ++id, situation: { effort, piece, rowsLost, mayHold, incomingRows, bag } });
    },
    plan: () => bot.reply?.kind === "suggestion" && bot.reply.id === id ? bot.reply.plan : undefined,
    fault: () => bot.reply?.kind === "error" ? bot.reply.cause : undefined,
    commit(plan): void {
      believed = positionAfter(rules, believed!, plan);
      bot.tell({ kind: "play", plan });
    },
  };
}
