import { exists } from "../platform/desktop/store/files.ts";
import { BadInput, quote, within } from "../record/bad_input.ts";
import { type Game, LIMITS } from "../record/game.ts";
import { readGames } from "../record/read.ts";
import { nameOf, readUserFile, userPath, writeUserFile } from "./user_files.ts";

export async function loadGames(path: string): Promise<Game[]> {
  const bytes = await readUserFile(path, LIMITS.fileBytes);
  return within(nameOf(path), () => readGames(bytes));
}

export async function loadGame(path: string): Promise<Game> {
  const games = await loadGames(path);
  if (games.length !== 1) throw new BadInput(`${nameOf(path)}: holds ${games.length} games; this command takes one`);
  return games[0];
}

/** `texts` are game files. More than one are saved as a list. */
export function saveGames(path: string, texts: readonly string[]): void {
  writeUserFile(path, new TextEncoder().encode(texts.length === 1 ? texts[0] : `[\n${texts.join(",")}]\n`));
}

/** Any version, so that an old one is refused as a fumen and not as a missing file. */
const FUMEN = /[vmd]\d{3}(@|%40)/i;

/** A game file, or any text with a fumen in it. */
export async function loadPosition(operand: string): Promise<Game> {
  if (!FUMEN.test(operand) || /\.json$/i.test(operand) || exists(userPath(operand))) return await loadGame(operand);
  const { readFumen } = await import("../record/fumen.ts");
  return within(`fumen ${quote(operand)}`, () => readFumen(operand));
}
