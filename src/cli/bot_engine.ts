/** `bot --engine`: an outside bot plays the first seat, or the seat in a room. */
import { type BotSeat, createPilot } from "../bots/driving/pilot.ts";
import type { GameKind } from "../bots/tbp/rules.ts";
import type { SelfPlay } from "../match/self_play.ts";
import type { Timeline } from "../match/timeline.ts";
import { type EngineBot, engineBot } from "../platform/tbp/engine_bot.ts";
import { playWithEngine } from "../platform/tbp/engine_play.ts";
import { NoSuchProgram, TIMING } from "../platform/tbp/frontend.ts";
import { launcherOf } from "../platform/tbp/program.ts";
import { BadInput, wholeNumber } from "../record/bad_input.ts";
import type { Game } from "../record/game.ts";
import type { InputSource } from "../sim/source.ts";
import { type Arguments, readFlag, typedValue } from "./arguments.ts";
import { checkEngineCanPlay, readEngineFlag } from "./engine_flags.ts";
import { complain } from "./print.ts";

/** Each game has a process of its own. */
export interface NamedEngine {
  /** Throws `BadInput` for a game that the protocol cannot describe, as `play` does. */
  check(game: GameKind): void;
  play(game: Game, settings: SelfPlay): Promise<Timeline>;
  /** For a game in real time. The engine runs until `standUp`. */
  sit(game: Game, seat: Omit<BotSeat, "bot">): InputSource;
  standUp(): Promise<void>;
}

const LONGEST_THINK_MS = 60_000;
/** A room's client wakes only by its clock and its socket, so an answer is looked for this often. */
const LOOK_EVERY_MS = 4;

function sayForfeit(seat: number, cause: string): void {
  complain(`the engine in seat ${seat} forfeits: ${cause}`);
}

/** `--engine` must have been given. */
export function namedEngine(args: Arguments): NamedEngine {
  const launch = launcherOf(readEngineFlag(args)!);
  const thinkMs = readFlag(args.flags, "think", (text) => wholeNumber(typedValue(text), 0, LONGEST_THINK_MS));
  const timing = { ...TIMING, thinkMs: thinkMs ?? TIMING.thinkMs };
  let seated: EngineBot | undefined;
  return {
    check: checkEngineCanPlay,
    async play(game, settings): Promise<Timeline> {
      checkEngineCanPlay(game);
      const onForfeit = (seat: number, cause: string): void =>
        (seat === 0 ? sayForfeit : settings.onForfeit)?.(seat, cause);
      const { timeline, misdrops } = await playWithEngine(game, { ...settings, onForfeit }, launch, timing)
        .catch((error) =>
          Promise.reject(error instanceof NoSuchProgram ? new BadInput(`--engine: ${error.message}`) : error)
        );
      if (misdrops > 0) {
        complain(`the fall put ${misdrops} of the engine's moves out of reach; those pieces were dropped`);
      }
      return timeline;
    },
    sit(game, seat): InputSource {
      seated?.quit();
      const bot = seated = engineBot(launch, game, () => {}, timing);
      const { inputs, wakeMs } = createPilot(game, { ...seat, bot, onForfeit: sayForfeit });
      return {
        inputs,
        wakeMs: (match) => Math.min(wakeMs(match), bot.isThinking() ? match.ms + LOOK_EVERY_MS : Infinity),
      };
    },
    standUp: async () => await seated?.quit(),
  };
}
