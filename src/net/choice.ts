/** Checks the choice of a room's game, and deals its rounds. */
import * as v from "valibot";
import { within } from "../record/bad_input.ts";
import { chooseMode, chooseOptions } from "../record/choice.ts";
import { type Game, newGame, playedOnline, withTimeLimit } from "../record/game.ts";
import { check, fields, OBJECT, readBy, whole } from "../record/schema.ts";
import type { Handling } from "../sim/handling.ts";
import { MOST_SEATS } from "../sim/rules.ts";
import type { GameChoice } from "./lobby.ts";

export const FEWEST_SEATS = 2;

const CHOICE = fields({
  mode: v.optional(readBy(chooseMode), "versus"),
  options: v.optional(OBJECT, {}),
  seats: v.optional(whole({ min: FEWEST_SEATS, max: MOST_SEATS }), FEWEST_SEATS),
});

/** Fills in the defaults, or throws `BadInput`. */
export function readChoice(json: unknown): GameChoice {
  const { mode, options, seats } = check(CHOICE, json);
  return { mode: mode.id, options: within("options", () => chooseOptions(mode, options)), seats };
}

export interface Deal {
  readonly mode: string;
  readonly options: GameChoice["options"];
  readonly seed: number;
  readonly players: readonly { readonly member: number; readonly name: string; readonly handling: Handling }[];
}

/** A game that cannot be lost must still end, for the room to go on. */
const ENDLESS_RACE_MS = 180_000;

export function dealtGame({ mode: id, options, seed, players }: Deal): Game {
  const mode = chooseMode(id);
  const game = newGame(mode, chooseOptions(mode, options), seed, players.map(({ handling }) => ({ handling })));
  const ending = withTimeLimit(game, game.rules.forgiving ? ENDLESS_RACE_MS : undefined);
  return playedOnline(ending, { names: players.map(({ name }) => name), arrivals: [] });
}
