import { runGame } from "../match/run.ts";
import { stateLine } from "../match/state_line.ts";
import type { Arguments } from "./arguments.ts";
import { loadGames } from "./game_file.ts";
import { print } from "./print.ts";

export async function main({ operands: [path] }: Arguments): Promise<void> {
  for (const game of await loadGames(path)) if (!print(JSON.stringify(stateLine(game, runGame(game))))) break;
}
