/** A match with no clock, in which an outside engine has the first seat. The match stands while the engine thinks. */
import { instantBot } from "../../bots/engines/engine.ts";
import { seatBots, type SelfPlay } from "../../match/self_play.ts";
import type { Timeline } from "../../match/timeline.ts";
import type { Game } from "../../record/game.ts";
import type { Match } from "../../sim/state.ts";
import { engineBot } from "./engine_bot.ts";
import { type Launcher, NoSuchProgram, type Timing } from "./frontend.ts";

/** Throws `NoSuchProgram`. Any other fault of the engine's only forfeits its seat. */
export async function playWithEngine(
  game: Game,
  settings: SelfPlay,
  launch: Launcher,
  timing?: Timing,
): Promise<{ timeline: Timeline; misdrops: number }> {
  let wake: (() => void) | undefined;
  const engine = engineBot(launch, game, () => wake?.(), timing);
  const { timeline, playing } = seatBots(game, { ...settings, newBot: (seat) => seat === 0 ? engine : instantBot() });
  const isOut = ({ status, players }: Match): boolean => status !== "playing" || players[0].outcome !== null;
  const isDone = (match: Match): boolean => isOut(match) || playing.stopsAt!(match);
  try {
    while (!isDone(timeline.match)) {
      if (engine.isThinking()) await new Promise<void>((resolve) => wake = resolve);
      if (engine.fault instanceof NoSuchProgram) throw engine.fault;
      timeline.play(Infinity, { ...playing, stopsAt: (match) => engine.isThinking() || isDone(match) });
    }
  } finally {
    await engine.quit();
  }
  timeline.play(Infinity, playing);
  return { timeline, misdrops: engine.misdrops };
}
