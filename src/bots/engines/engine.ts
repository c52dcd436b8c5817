/** Windfall's own bot: it follows its position from message to message, and thinks a slice at a time. */
import { MODES } from "../../modes/list.ts";
import { dropDistance, moved } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Bot, BotMessage, BotReply, Position, Situation } from "../bot.ts";
import { positionAfter, straightDrop } from "../position.ts";
import { createPlanner, type Planner } from "./planner.ts";
import { questionFor } from "./question.ts";

export interface Engine {
  /** Quick: it only notes what there is to think about. */
  tell(message: BotMessage): void;
  /** Does a few milliseconds of thinking, and answers whether there is more to do. */
  think(): boolean;
}

interface Following {
  readonly rules: Rules;
  readonly planner: Planner;
  position: Position;
  situation?: Situation;
}

/** The next piece's situation, if it turns out like the last one's. */
function expectedSituation({ rules, position: { well, queue: [next] }, situation }: Following): Situation | undefined {
  const piece = next && rules.place(well, rules.shapes[next.shape], next.paint, 0);
  if (!piece || !situation || !rules.mayStart(well, piece)) return undefined;
  const lowered = moved(piece, 0, -Math.min(situation.rowsLost, dropDistance(well, piece)), 0);
  return { ...situation, piece: lowered, mayHold: rules.actions.includes("hold") };
}

export function createEngine(
  reply: (reply: BotReply) => void,
  plannerFor: (rules: Rules) => Planner = createPlanner,
): Engine {
  let following: Following | undefined, thought: Iterator<void> | undefined;
  /** Rules hold functions, so a message only names them. */
  let named: { name: string; rules: Rules } | undefined;

  function* suggest({ planner, position }: Following, id: number, situation: Situation): Generator<void> {
    const plan = yield* planner.search(questionFor(position, situation));
    reply({ kind: "suggestion", id, plan: plan ?? straightDrop(position.well, situation.piece) });
  }

  function* thinkAhead(following: Following): Generator<void> {
    const { planner: { prepare }, position } = following, situation = prepare && expectedSituation(following);
    if (situation) yield* prepare(questionFor(position, situation));
  }

  function tell(message: BotMessage): void {
    if (message.kind === "stop") return following = thought = undefined;
    if (message.kind === "start") {
      const { mode, options, position } = message, name = JSON.stringify([mode, options]);
      if (named?.name !== name) named = { name, rules: MODES.find(({ id }) => id === mode)!.rules(options) };
      following = { rules: named.rules, planner: plannerFor(named.rules), position };
      return thought = undefined;
    }
    if (!following) throw new Error(`a bot was told "${message.kind}" before "start"`);
    const { rules, position } = following;
    if (message.kind === "suggest") {
      thought = suggest(following, message.id, following.situation = message.situation);
    } else if (message.kind === "play") {
      following.position = positionAfter(rules, position, message.plan);
      thought = thinkAhead(following);
    } else following.position = { ...position, queue: [...position.queue, message.piece] };
  }

  return {
    tell,
    think(): boolean {
      if (thought?.next().done) thought = undefined;
      return thought !== undefined;
    },
  };
}

/** A bot in this thread, whose answer is there as soon as it has been asked. */
export function instantBot(plannerFor?: (rules: Rules) => Planner): Bot {
  const engine = createEngine((reply) => bot.reply = reply, plannerFor);
  const bot: Bot & { reply?: BotReply } = {
    tell(message): void {
      engine.tell(message);
      if (message.kind === "suggest") { while (engine.think()) continue; }
    },
    quit: () => engine.tell({ kind: "stop" }),
  };
  return bot;
}
