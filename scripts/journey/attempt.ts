/** One bot's try at a stage. */
import { createPilot } from "../../src/bots/driving/pilot.ts";
import { instantBot } from "../../src/bots/engines/engine.ts";
import type { Strength } from "../../src/bots/strengths.ts";
import { judgeStage, measured, starsEarned } from "../../src/journey/judge.ts";
import type { JourneyStage } from "../../src/journey/stage.ts";
import { createTimeline } from "../../src/match/timeline.ts";
import type { Input } from "../../src/sim/actions.ts";
import { createRandom } from "../../src/sim/random.ts";
import { stageBot, type Wits } from "./stage_bot.ts";

export interface Attempt {
  readonly stars: number;
  readonly measure: number;
  readonly inputs: readonly Input[];
}

const LONGEST_MS = 600_000;

/** Strengths 1 to 5. Each has the pace of the game's own bot of that strength. */
const WITS: readonly Wits[] = [
  { notices: 0.25, previews: 0, breadth: 1 },
  { notices: 0.5, previews: 0, breadth: 1 },
  { notices: 0.8, previews: 1, breadth: 2 },
  { notices: 1, previews: 1, breadth: 5 },
  { notices: 1, previews: 3, breadth: 8 },
];

export interface Changes {
  readonly wits?: Partial<Wits>;
  readonly manner?: Partial<Strength>;
}

/** `luck` decides what the bot overlooks, and its pace. Against a rival, the game's own bot plays. */
export function attempt(stage: JourneyStage, strength: number, luck: number, changes: Changes = {}): Attempt {
  const { game, rival } = stage, judge = judgeStage(stage), wits = { ...WITS[strength - 1], ...changes.wits };
  // It sees no further than a player. Without gravity a player has time to look, and soon knows the queue by heart.
  if (game.gravity) wits.previews = Math.min(wits.previews, game.rules.previews);
  else wits.notices = Math.sqrt(wits.notices);
  const timeline = createTimeline(game, { observers: [judge], keeps: "inputs" });
  const standing = () => ({ match: timeline.match, deeds: timeline.seenBy(judge) });
  const bot = rival ? instantBot() : stageBot(stage, wits, createRandom(luck, 0), standing);
  timeline.play(LONGEST_MS, {
    sources: [
      createPilot({ ...game, seed: luck }, { seat: 0, strength, manner: changes.manner, bot }),
      ...rival ? [createPilot(game, { ...rival, seat: 1, bot: instantBot() })] : [],
    ],
    stopsAt: () => judge.statusOn(timeline) !== "open",
  });
  const stars = starsEarned(stage, judge, timeline);
  return { stars, measure: measured(stage, judge, timeline), inputs: timeline.inputs };
}
