import { exists } from "../platform/desktop/store/files.ts";
import { BadInput, quote, within } from "../record/bad_input.ts";
import { decodeText } from "../record/decode.ts";
import { mentionsFumen } from "../record/find_fumens.ts";
import type { Fumen } from "../record/fumen.ts";
import { type Game, LIMITS } from "../record/game.ts";
import { readGames } from "../record/read.ts";
import { isFumenText, looksLikeJson, readGameLines } from "../record/shared_text.ts";
import { nameOf, readUserFile, userPath, writeUserFile } from "./user_files.ts";

export async function loadGames(path: string): Promise<Game[]> {
  const bytes = await readUserFile(path, LIMITS.fileBytes);
  return within(nameOf(path), () => readGames(bytes));
}

function onlyGame(name: string, games: readonly Game[]): Game {
  if (games.length !== 1) throw new BadInput(`${name}: holds ${games.length} games; this command takes one`);
  return games[0];
}

export async function loadGame(path: string): Promise<Game> {
  return onlyGame(nameOf(path), await loadGames(path));
}

/** `texts` are game files. More than one are saved as a list. */
export function saveGames(path: string, texts: readonly string[]): void {
  writeUserFile(path, new TextEncoder().encode(texts.length === 1 ? texts[0] : `[\n${texts.join(",")}]\n`));
}

/** What `operand` holds if it names a file or standard input, and otherwise `operand` itself if it can be meant so. */
export async function loadText(operand: string): Promise<{ name: string; text: string }> {
  const couldBeText = (mentionsFumen(operand) || looksLikeJson(operand)) && !/\.json$/i.test(operand);
  if (couldBeText && !exists(userPath(operand))) return { name: quote(operand), text: operand };
  return { name: nameOf(operand), text: decodeText(await readUserFile(operand, LIMITS.fileBytes)) };
}

/** A game file, or any text with a fumen in it. */
export async function loadPosition(operand: string): Promise<{ game: Game; fumen?: Fumen }> {
  const { name, text } = await loadText(operand);
  if (!isFumenText(text)) return { game: onlyGame(name, within(name, () => readGameLines(text))) };
  const { readFumen } = await import("../record/fumen.ts"), fumen = within(`fumen ${name}`, () => readFumen(text));
  return { game: fumen.page(0).game, fumen };
}
