import { removeScore } from "../platform/server/store/removal.ts";
import { isGameId } from "../platform/server/store/rounds.ts";
import { BadInput, refusal } from "../record/bad_input.ts";
import type { Arguments } from "./arguments.ts";
import { print } from "./print.ts";
import { openServerDatabase } from "./server_stores.ts";

export async function main(args: Arguments): Promise<void> {
  const [typed] = args.operands, game = typed.trim().toLowerCase().split("/").at(-1)!;
  if (!isGameId(game)) throw new BadInput(`GAME: ${refusal("the id of an entry's game, or its replay's link", typed)}`);
  const database = await openServerDatabase(args, true);
  const removed = await database.transaction((sql) => removeScore(sql, game)).finally(database.close);
  if (removed === 0) throw new Error(`${game}: is on no leaderboard`);
  print(JSON.stringify({ removed }));
}
