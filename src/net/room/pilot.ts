import type { Bot } from "../../bots/bot.ts";
import { type BotSeat, createPilot } from "../../bots/driving/pilot.ts";
import type { Game } from "../../record/game.ts";
import type { InputSource } from "../../sim/source.ts";

export type PilotSeat = Omit<BotSeat, "bot">;

/** The keys of one of a room's own bots, for one round, after which it is told to quit. */
export interface RoomPilot extends InputSource {
  quit(): void;
}

/** `bot` is polled, so it may answer from a thread. */
export function roomPilot(game: Game, seat: PilotSeat, bot: Bot): RoomPilot {
  return { ...createPilot(game, { ...seat, bot }), quit: () => bot.quit() };
}
