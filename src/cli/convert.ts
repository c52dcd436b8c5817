import { runGame } from "../match/run.ts";
import { BadInput, within } from "../record/bad_input.ts";
import { readEachFumen, writeFumen } from "../record/fumen.ts";
import type { Game } from "../record/game.ts";
import { boardSetupAt } from "../record/position.ts";
import { isFumenText, looksLikeJson, readGameLines } from "../record/shared_text.ts";
import { writePosition } from "../record/write.ts";
import type { Arguments } from "./arguments.ts";
import { loadText } from "./game_file.ts";
import { print } from "./print.ts";

/** Where it ends, with a page for each player. */
function fumenOf(game: Game): string {
  const match = runGame(game);
  return writeFumen(game.rules, match.players.map((_, seat) => boardSetupAt(game, match, seat)));
}

function converted(text: string): string[] {
  if (isFumenText(text)) return readEachFumen(text).map((game) => writePosition(game).trimEnd());
  if (!looksLikeJson(text) && !text.includes('"mode"')) {
    throw new BadInput('holds neither a fumen, which starts with "v115@", nor a game file');
  }
  const games = readGameLines(text);
  if (games.length === 0) throw new BadInput("holds no games");
  return games.length === 1 ? games.map(fumenOf) : games.map((game, i) => within(`game ${i + 1}`, () => fumenOf(game)));
}

export async function main({ operands: [input] }: Arguments): Promise<void> {
  const { name, text } = await loadText(input);
  for (const line of within(name, () => converted(text))) if (!print(line)) break;
}
