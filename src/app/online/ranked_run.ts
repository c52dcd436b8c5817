/** What a ranked run, which is a room's round with one seat, counts for on this machine. */
import { dailyGame, dayOf } from "../../record/daily.ts";
import type { Game } from "../../record/game.ts";
import { playedMs } from "../../sim/places.ts";
import type { GameDetails } from "../history.ts";
import { claimDay, storeDailyResult } from "../progress/daily.ts";
import { countGame } from "../progress/lifetime.ts";
import type { Moment } from "../rounds/session.ts";
import type { Shell } from "../screen.ts";

/** Around midnight the server's day may not be this machine's. */
function dayOfDaily({ mode, seed, timeLimit }: Game, today: number): number | undefined {
  return [today, today - 1, today + 1].find((day) => {
    const daily = dailyGame(day);
    return daily.mode === mode && daily.seed === seed && daily.timeLimit === timeLimit;
  });
}

/** If it is a daily game, this takes that day's try, as starting it from the menu does. */
export function claimRun({ host }: Shell, game: Game): GameDetails {
  const daily = dayOfDaily(game, dayOf(host.epochMs()));
  return daily === undefined ? {} : { daily, studied: !claimDay(host.history, daily) };
}

/** One that is given up counts as far as it got. */
export function countRun({ host }: Shell, { daily, studied }: GameDetails, { match, tallies }: Moment): void {
  if (studied) return;
  const [player] = match.players;
  countGame(host.history, dayOf(host.epochMs()), playedMs(match, player), player, tallies[0]);
  if (daily !== undefined) storeDailyResult(host.history, daily, player);
}
