/** Checks the choice of a room's game, and deals its rounds. */
import * as v from "valibot";
import { BadInput, within } from "../record/bad_input.ts";
import { chooseMode, chooseOptions } from "../record/choice.ts";
import { type Game, newGame, playedOnline, withTimeLimit } from "../record/game.ts";
import { check, fields, OBJECT, readBy, whole } from "../record/schema.ts";
import type { Handling } from "../sim/handling.ts";
import { MOST_SEATS } from "../sim/rules.ts";
import type { GameChoice } from "./lobby.ts";

export const FEWEST_SEATS = 2;

/** Fills in the defaults, or throws `BadInput`. Only a ranked run, which the server chooses, has one seat. */
export function readChoice(json: unknown, fewestSeats = FEWEST_SEATS): GameChoice {
  const choice = fields({
    mode: v.optional(readBy(chooseMode), "versus"),
    options: v.optional(OBJECT, {}),
    seats: v.optional(whole({ min: fewestSeats, max: MOST_SEATS }), FEWEST_SEATS),
  });
  const { mode, options, seats } = check(choice, json);
  return { mode: mode.id, options: within("options", () => chooseOptions(mode, options)), seats };
}

export interface Deal {
  readonly mode: string;
  readonly options: GameChoice["options"];
  readonly seed: number;
  readonly timeLimit?: number;
  readonly players: readonly { readonly member: number; readonly name: string; readonly handling: Handling }[];
}

/** A game that cannot be lost must still end, for the room to go on. */
const ENDLESS_RACE_MS = 180_000;

export function dealtGame({ mode: id, options, seed, timeLimit, players }: Deal): Game {
  const mode = chooseMode(id);
  const game = newGame(mode, chooseOptions(mode, options), seed, players.map(({ handling }) => ({ handling })));
  if (game.rules.versus && players.length < FEWEST_SEATS) throw new BadInput("versus needs two players");
  const ending = withTimeLimit(game, timeLimit ?? (game.rules.forgiving ? ENDLESS_RACE_MS : undefined));
  return playedOnline(ending, { names: players.map(({ name }) => name), arrivals: [] });
}
