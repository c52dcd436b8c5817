/** A match with a bot in every seat, run with no clock. */
import type { Bot } from "../bots/bot.ts";
import { createPilot } from "../bots/driving/pilot.ts";
import { instantBot } from "../bots/engines/engine.ts";
import type { Game } from "../record/game.ts";
import { createTimeline, type Playing, type Timeline } from "./timeline.ts";

export interface SelfPlay {
  /** One for each seat. */
  readonly strengths: readonly number[];
  /** Pieces a second, in place of each strength's own pace. */
  readonly speed?: number;
  /** Stops once any seat has locked this many. */
  readonly pieces: number;
  /** Whether the timeline is to keep its inputs. */
  readonly records?: boolean;
  newBot?(seat: number): Bot;
  /** Asked again and again as the game goes. */
  stopsAt?(timeline: Timeline): boolean;
  onForfeit?(seat: number, cause: string): void;
}

/** The match at its start, for a caller that must stop along the way. */
export function seatBots(game: Game, settings: SelfPlay): { timeline: Timeline; playing: Playing } {
  const { strengths, speed, pieces, records, newBot, stopsAt, onForfeit } = settings;
  const players = strengths.map((_, seat) => game.players[seat] ?? {});
  const timeline = createTimeline({ ...game, players }, { keeps: records ? "inputs" : "nothing" });
  const playing: Playing = {
    sources: strengths.map((strength, seat) =>
      createPilot(game, { seat, strength, manner: { speed }, bot: newBot?.(seat) ?? instantBot(), onForfeit })
    ),
    stopsAt: (match) => match.players.some((player) => player.pieces >= pieces) || (stopsAt?.(timeline) ?? false),
  };
  return { timeline, playing };
}

export function selfPlay(game: Game, settings: SelfPlay): Timeline {
  const { timeline, playing } = seatBots(game, settings);
  timeline.play(Infinity, playing);
  return timeline;
}
