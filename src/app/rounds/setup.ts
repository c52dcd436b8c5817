/** A round before it is played: the game, and who sits where. */
import { STRONGEST } from "../../bots/strengths.ts";
import { type Game, newGame } from "../../record/game.ts";
import { type PlayerSetup, seatCount } from "../../sim/start.ts";
import type { GameDetails, Saved } from "../history.ts";
import { handlingOf, type SeatChoice, type Settings } from "../settings/settings.ts";

export type Choice = Pick<Game, "mode" | "options">;

/** Who or what plays a seat. */
export type Occupant = SeatChoice | `${SeatChoice}-paced` | "recording" | "remote";

export interface RoundSetup extends Saved {
  /** The stored unfinished game that this carries on. */
  readonly continues?: string;
}

/** What a new game is made from. */
export interface Dealer {
  readonly settings: Settings;
  /** From the command line, for every game. */
  readonly givenSeed?: number;
  newSeed(): number;
}

/** Of the bots that take the further seats of a file with more players than one keyboard has room for. */
const STAND_IN_STRENGTH = 3;

export function isPerson(occupant: Occupant): occupant is "keys" | "gamepad" {
  return occupant === "keys" || occupant === "gamepad";
}

/** 0 for anything but one of Windfall's bots. */
export function strengthOf(occupant: string): number {
  return Number(occupant.match(/^bot(\d)/)?.[1] ?? 0);
}

/** The strength whose pace a seat keeps, and 0 for a seat that no bot or engine plays. */
export function paceOf(occupant: Occupant): number {
  return occupant === "engine" ? STRONGEST : strengthOf(occupant);
}

function seatsHeldBy(wanted: Occupant, occupants: readonly Occupant[]): number[] {
  return occupants.flatMap((occupant, seat) => occupant === wanted ? [seat] : []);
}

/** A bot at a set speed is another rival than the one at its own. */
export function atSpeed(seat: SeatChoice, speed?: number): Occupant {
  return speed && strengthOf(seat) ? `${seat}-paced` : seat;
}

export function occupantsOf({ game, details }: Saved): Occupant[] {
  const { bots, engines, botSpeed, gamepads, ghost, onlineSeat } = details;
  return Array.from({ length: seatCount(game.rules, game) }, (_, seat) => {
    if (ghost && seat === 1) return "recording";
    if (engines?.includes(seat)) return "engine";
    if (bots?.[seat]) return atSpeed(`bot${bots[seat]}` as SeatChoice, botSpeed);
    if (game.online) return seat === onlineSeat ? "keys" : "remote";
    return gamepads?.includes(seat) ? "gamepad" : "keys";
  });
}

export function roundsToWin({ options }: Game): number {
  return Number(options.rounds ?? 1);
}

/** Each person with their own handling. */
function playersFor(settings: Settings, occupants: readonly Occupant[]): PlayerSetup[] {
  let person = 0;
  return occupants.map((occupant) => isPerson(occupant) ? { handling: handlingOf(settings, person++) } : {});
}

/** With no `seats`, as few people as the mode needs. `round` keeps a match's rounds apart under a given seed. */
export function newSetup(dealer: Dealer, { mode, options }: Choice, seats?: readonly Occupant[], round = 0): Saved {
  const { settings, givenSeed } = dealer;
  const game = newGame(mode, options, ((givenSeed ?? dealer.newSeed()) + round) % Number.MAX_SAFE_INTEGER);
  const occupants = seats ?? occupantsOf({ game, details: {} });
  const gamepads = seatsHeldBy("gamepad", occupants), engines = seatsHeldBy("engine", occupants);
  const pace = settings.bots.speed > 0 && occupants.some(paceOf) && { botSpeed: settings.bots.speed };
  const seating = occupants.length > 1 &&
    { bots: occupants.map(paceOf), gamepads, ...engines.length > 0 && { engines }, ...pace };
  return { game: { ...game, players: playersFor(settings, occupants) }, details: { ...seating, seed: givenSeed } };
}

/** Playing on from where `game` ends. Until an input has been recorded, the players' own handling can take over. */
export function positionSetup(game: Game, settings: Settings, known: GameDetails = {}): Saved {
  const seats = seatCount(game.rules, game);
  const standIns = seats > 2 ? game.players.map((_, seat) => seat === 0 ? 0 : STAND_IN_STRENGTH) : undefined;
  const details = { bots: standIns, ...known, takenOverMs: game.until, practice: seats === 1 && !game.puzzle };
  const players = playersFor(settings, occupantsOf({ game, details }))
    .map(({ handling }, seat) => ({ ...game.players[seat], handling: game.players[seat]?.handling ?? handling }));
  return { game: game.inputs.length > 0 ? game : { ...game, players }, details };
}

function offline({ mode, options }: Game): Pick<Game, "online" | "rules"> {
  return { online: undefined, rules: mode.rules(options) };
}

/** The same pieces as a stored game for one, whose recording plays beside. */
export function ghostSetup(settings: Settings, id: string, { game, details }: Saved): Saved {
  const [ghost = {}] = game.players, players = [{ ...ghost, handling: settings.handling }, ghost];
  return {
    game: { ...game, players, inputs: [], until: 0, result: undefined, ...game.online && offline(game) },
    details: { ghost: id, bots: [0, 0], seed: details.seed },
  };
}
