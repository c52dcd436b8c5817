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
  /** Throws `BadInput`, as `play` does, for a game that the protocol cannot describe or a command that did not run. */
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

function sayMisdrops(count: number): void {
  if (count > 0) complain(`the fall put ${count} of the engine's moves out of reach; those pieces were dropped`);
}

function refuseCommand({ message }: NoSuchProgram): never {
  throw new BadInput(`--engine: ${message}`);
}

/** `--engine` must have been given. */
export function namedEngine(args: Arguments): NamedEngine {
  const launch = launcherOf(readEngineFlag(args)!);
  const thinkMs = readFlag(args.flags, "think", (text) => wholeNumber(typedValue(text), 0, LONGEST_THINK_MS));
  const timing = { ...TIMING, thinkMs: thinkMs ?? TIMING.thinkMs };
  let seated: EngineBot | undefined, leaving = Promise.resolve();

  function standUp(): Promise<void> {
    if (seated) {
      sayMisdrops(seated.misdrops);
      leaving = seated.quit();
    }
    seated = undefined;
    return leaving;
  }

  return {
    check(game): void {
      checkEngineCanPlay(game);
      if (seated?.fault instanceof NoSuchProgram) refuseCommand(seated.fault);
    },
    async play(game, settings): Promise<Timeline> {
      checkEngineCanPlay(game);
      const onForfeit = (seat: number, cause: string): void =>
        (seat === 0 ? sayForfeit : settings.onForfeit)?.(seat, cause);
      const { timeline, misdrops } = await playWithEngine(game, { ...settings, onForfeit }, launch, timing)
        .catch((error) => error instanceof NoSuchProgram ? refuseCommand(error) : Promise.reject(error));
      sayMisdrops(misdrops);
      return timeline;
    },
    sit(game, seat): InputSource {
      standUp();
      const bot = seated = engineBot(launch, game, () => {}, timing);
      const onForfeit = (seat: number, cause: string): void => {
        if (!(bot.fault instanceof NoSuchProgram)) sayForfeit(seat, cause);
      };
      const { inputs, wakeMs } = createPilot(game, { ...seat, bot, onForfeit });
      return {
        inputs,
        wakeMs: (match) => Math.min(wakeMs(match), bot.isThinking() ? match.ms + LOOK_EVERY_MS : Infinity),
      };
    },
    standUp,
  };
}
