/** Holds a recorded result against what the game's inputs give. */
import { quote } from "../record/bad_input.ts";
import type { Game, Result } from "../record/game.ts";
import { runGame } from "./run.ts";
import { resultOf } from "../record/write.ts";

/** One phrase for each value that differs; none if the recording is true. */
export function differences(game: Game, recorded: Result): string[] {
  const played = resultOf(runGame(game));
  const values: [name: string, recorded: unknown, played: unknown][] = [
    ["ms", recorded.ms, played.ms],
    ["hash", recorded.hash.toLowerCase(), played.hash],
    ["the number of players", recorded.players.length, played.players.length],
  ];
  played.players.slice(0, recorded.players.length).forEach((player, seat) => {
    for (const count of ["score", "lines", "pieces"] as const) {
      values.push([`players[${seat}].${count}`, recorded.players[seat][count], player[count]]);
    }
  });
  return values.filter(([, said, found]) => said !== found)
    .map(([name, said, found]) => `${name} is recorded as ${quote(said)} but plays as ${quote(found)}`);
}
