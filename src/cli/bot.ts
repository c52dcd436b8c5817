import { selfPlay } from "../match/self_play.ts";
import { MODES } from "../modes/list.ts";
import { BadInput } from "../record/bad_input.ts";
import { LIMITS, newGame } from "../record/game.ts";
import { stateLine } from "../match/state_line.ts";
import { recording, writeGame } from "../record/write.ts";
import { seatCount } from "../sim/start.ts";
import { type Arguments, readFlag } from "./arguments.ts";
import { hasRoom } from "./bot_limits.ts";
import { createProgress } from "./bot_progress.ts";
import { readCount, readStrength, sayBotFailed } from "./bot_shared.ts";
import { saveGames } from "./game_file.ts";
import { readModeFlags, readSeatsFlag, readSeedFlag, readSpeedFlag } from "./game_flags.ts";
import { complain, print } from "./print.ts";
import { checkWritable } from "./user_files.ts";

export async function main(args: Arguments): Promise<void> {
  if (args.flags.think && !args.flags.engine) throw new BadInput("--think: needs --engine, whose time it sets");
  const engine = args.flags.engine && (await import("./bot_engine.ts")).namedEngine(args);
  if (args.flags.server) return (await import("./bot_ranked.ts")).main(args, engine);
  if (args.flags.join) return (await import("./bot_join.ts")).main(args, engine);
  const choice = readModeFlags(args);
  if (!choice) throw new BadInput(`--mode is missing; allowed: ${MODES.map(({ id }) => id).join(", ")}`);
  const firstSeed = readSeedFlag(args) ?? 0;
  const games = readCount(args, "games", LIMITS.games) ?? 1;
  const pieces = readCount(args, "pieces", Number.MAX_SAFE_INTEGER) ?? Infinity;
  const strength = readStrength(args);
  const speed = readSpeedFlag(args), seats = readSeatsFlag(args);
  const path = readFlag(args.flags, "record", String);
  if (firstSeed > Number.MAX_SAFE_INTEGER - (games - 1)) {
    throw new BadInput(`--seed: must be at most ${Number.MAX_SAFE_INTEGER - (games - 1)} for ${games} games`);
  }
  if (path !== undefined) checkWritable(path); // A bad path should fail before a long run, not after it.

  const progress = createProgress(games, pieces), recorded: string[] = [];
  for (let index = 0; index < games; index++) {
    const dealt = newGame(choice.mode, choice.options, firstSeed + index), records = path !== undefined;
    let fileIsFull = false;
    const { game, inputs, match } = await (engine?.play ?? selfPlay)(dealt, {
      strengths: Array(seats ?? seatCount(dealt.rules, dealt)).fill(strength),
      speed,
      pieces,
      records,
      stopsAt({ inputs, match }): boolean {
        progress.show(index, match);
        return fileIsFull = records && !hasRoom(inputs.length / 2, match.ms, games);
      },
      onForfeit: sayBotFailed,
    });
    progress.clear();
    if (fileIsFull) complain(`${path}: game ${index + 1} was stopped, as a game file can hold no more`);
    if (path !== undefined) recorded.push(writeGame(recording(game, inputs, match)));
    if (!print(JSON.stringify(stateLine(game, match)))) break;
  }
  if (path !== undefined) saveGames(path, recorded);
}
