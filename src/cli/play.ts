import { BadInput } from "../record/bad_input.ts";
import type { Arguments } from "./arguments.ts";
import { loadPosition } from "./game_file.ts";
import { readSeedFlag } from "./game_flags.ts";
import { nameOf } from "./user_files.ts";
import { openWindow } from "./window.ts";

export async function main(args: Arguments): Promise<void> {
  const seed = readSeedFlag(args), [path] = args.operands, { game, fumen } = await loadPosition(path);
  if (game.online) throw new BadInput(`${nameOf(path)}: is an online round, which can be watched but not played on`);
  if (seed !== undefined && seed !== game.seed && game.inputs.length > 0) {
    throw new BadInput(`--seed: ${nameOf(path)} has inputs, which were played with the seed ${game.seed}`);
  }
  await openWindow(args, { play: { ...game, seed: seed ?? game.seed }, fumen, seed });
}
