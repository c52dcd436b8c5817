/** A bot that plays for a stage's goals, of which the game's own bots know nothing. */
import type { Bot, BotReply, Plan } from "../../src/bots/bot.ts";
import { findRoute } from "../../src/bots/driving/route.ts";
import { straightDrop } from "../../src/bots/position.ts";
import { judgementOf } from "../../src/journey/judge.ts";
import type { JourneyStage } from "../../src/journey/stage.ts";
import { type Random, shuffled } from "../../src/sim/random.ts";
import { nextStandings, type Standing } from "./placements.ts";
import { promiseOf } from "./promise.ts";

const DECIDED = 1e6;

export interface Wits {
  /** The share of a piece's places that it thinks of. A person, too, weighs only a few. */
  readonly notices: number;
  /** How many pieces it looks ahead, and how many positions it follows up for each. */
  readonly previews: number;
  readonly breadth: number;
}

interface Line extends Standing {
  /** Its first placement. */
  readonly plan: Plan;
  readonly value: number;
  readonly isOpen: boolean;
}

/** First placements, best first, by a beam search through the rules themselves. */
function plansFor(stage: JourneyStage, from: Standing, { notices, previews, breadth }: Wits, random: Random): Plan[] {
  const rules = { ...stage.game.rules, clearMs: 0 };
  const tucks = rules.spin !== undefined && (!stage.game.gravity || stage.goals.some(({ kind }) => kind === "tSpins"));
  const noticed = <T>(all: T[]): T[] =>
    notices < 1 ? shuffled(random, all).slice(0, Math.ceil(all.length * notices)) : all;

  function linesAfter(standing: Standing, first?: Plan): Line[] {
    return nextStandings(rules, standing, { tucks, noticed }).map((next) => {
      const judgement = judgementOf(stage, next.match, next.deeds), { pieces } = next.match.players[0];
      const decided = { open: 0, solved: DECIDED - 1000 * pieces, failed: 1000 * pieces - DECIDED }[judgement];
      const value = decided + promiseOf(stage, rules, next) - Number(next.plan.hold);
      return { ...next, plan: first ?? next.plan, value, isOpen: judgement === "open" };
    });
  }

  const bestFirst = (lines: Line[]): Line[] => lines.sort((a, b) => b.value - a.value);
  const firsts = bestFirst(linesAfter(from));
  let lines = firsts;
  for (let depth = 0; depth < previews && lines[0]?.isOpen; depth++) {
    lines = bestFirst(lines.filter(({ isOpen }) => isOpen).slice(0, breadth).flatMap((l) => linesAfter(l, l.plan)));
  }
  return [...new Set([...lines, ...firsts].map(({ plan }) => plan))];
}

/** `standing` answers how the game stands whenever the bot is asked. */
export function stageBot(stage: JourneyStage, wits: Wits, random: Random, standing: () => Standing): Bot {
  const bot: Bot & { reply?: BotReply } = {
    tell(message): void {
      if (message.kind !== "suggest") return;
      const { id, situation: { piece } } = message, from = standing(), { well, pieces } = from.match.players[0];
      // While the coach points at the right place, nobody overlooks it.
      const plans = plansFor(stage, from, pieces < stage.coached ? { ...wits, notices: 1 } : wits, random);
      const plan = plans.find((plan) => plan.hold || findRoute(stage.game.rules, well, piece, plan));
      bot.reply = { kind: "suggestion", id, plan: plan ?? straightDrop(well, piece) };
    },
    quit(): void {},
  };
  return bot;
}
