/** What the command line asks the window to start with. */
import { type Game, newGame } from "../record/game.ts";
import type { Handling } from "../sim/handling.ts";
import type { Fixture } from "./screen.ts";
import type { Settings } from "./settings/settings.ts";

export type Choice = Pick<Game, "mode" | "options">;

/** With none of `choice`, `play` and `watch`, it starts at the title. */
export interface Launch {
  readonly choice?: Choice;
  readonly play?: Game;
  readonly watch?: Game;
  /** Used for every game, in place of a fresh one. */
  readonly seed?: number;
  /** These two hold for this run, and are not stored. */
  readonly mute?: boolean;
  readonly windowed?: boolean;
}

/** A launch whose first game, if it has one, has been dealt. */
export interface Opening extends Launch {
  readonly fixture?: Fixture;
}

export function gameFor({ mode, options }: Choice, seed: number, handling: Handling): Game {
  return newGame(mode, options, seed, mode.rules(options).startLevels.map(() => ({ handling })));
}

/** Playing on from where `game` ends. Until an input has been recorded, the player's own handling can take over. */
export function positionFixture(game: Game, handling: Handling): Fixture {
  const players = game.rules.startLevels.map((_, seat) => ({
    ...game.players[seat],
    handling: game.players[seat]?.handling ?? handling,
  }));
  const practice = players.length === 1 && !game.puzzle;
  return {
    game: game.inputs.length > 0 ? game : { ...game, players },
    details: { takenOverMs: game.until, practice },
  };
}

export function launchFixture(
  { choice, play }: Launch,
  { handling }: Settings,
  nextSeed: () => number,
): Fixture | undefined {
  if (play) return positionFixture(play, handling);
  return choice && { game: gameFor(choice, nextSeed(), handling), details: {} };
}
