import { emptyingInputs } from "../match/solve.ts";
import { BadInput, quote } from "../record/bad_input.ts";
import { inputEntries } from "../record/write.ts";
import type { Arguments } from "./arguments.ts";
import { loadGames } from "./game_file.ts";
import { print } from "./print.ts";
import { nameOf } from "./user_files.ts";

export async function main({ operands: [path] }: Arguments): Promise<void> {
  const games = await loadGames(path), other = games.findIndex(({ rules }) => !rules.turning);
  if (other >= 0) {
    const place = `${nameOf(path)}: ${games.length > 1 ? `game ${other + 1}: ` : ""}mode`;
    throw new BadInput(`${place}: must have modern rules, as "marathon" has, not ${quote(games[other].mode.id)}`);
  }
  for (const game of games) {
    const inputs = emptyingInputs(game);
    if (!print(JSON.stringify({ solved: inputs !== undefined, inputs: inputs && inputEntries(inputs) }))) break;
  }
}
