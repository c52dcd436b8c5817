import { BadInput } from "../record/bad_input.ts";
import { oneLine } from "../record/text.ts";
import { differences } from "../match/verify.ts";
import type { Arguments } from "./arguments.ts";
import { loadGames } from "./game_file.ts";
import { complain, print } from "./print.ts";
import { nameOf } from "./user_files.ts";

export async function main({ operands: [path] }: Arguments): Promise<void> {
  const games = await loadGames(path);
  if (games.length === 0) throw new BadInput(`${nameOf(path)}: holds no games, so there is nothing to verify`);
  const recordings = games.map((game, i) => {
    const name = oneLine(nameOf(path)) + (games.length > 1 ? `: game ${i + 1}` : "");
    if (game.result) return { name, game, result: game.result };
    throw new BadInput(
      `${name}: result: is required; only a recording, with its ms, hash and players, can be verified`,
    );
  });
  for (const { name, game, result } of recordings) {
    const found = differences(game, result);
    if (found.length === 0) {
      print(`${name}: verified`); // Even unread it goes on, as the exit status speaks for every game.
    } else {
      complain(`${name}: ${found.join("; ")}`);
      Deno.exitCode = 1;
    }
  }
}
