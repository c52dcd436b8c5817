/** What players pass round as text: game files, and fumens. */
import { BadInput, within } from "./bad_input.ts";
import { mentionsFumen } from "./find_fumens.ts";
import { type Game, LIMITS } from "./game.ts";
import { readGames } from "./read.ts";

/** A game file may quote a fumen in its puzzle's lesson, and other JSON may list fumens. */
export function isFumenText(text: string): boolean {
  return mentionsFumen(text) && !(looksLikeJson(text) && /"mode"\s*:/.test(text));
}

export function looksLikeJson(text: string): boolean {
  return /^\s*[[{]/.test(text);
}

/** One game file, or one on each line. */
export function readGameLines(text: string): Game[] {
  const read = (file: string): Game[] => readGames(new TextEncoder().encode(file));
  if (!/^\s*\{.*\}[ \t\r]*\n\s*\{/.test(text)) return read(text);
  const lines = text.trim().split(/\n\s*/, LIMITS.games + 1);
  if (lines.length > LIMITS.games) throw new BadInput(`holds more than the limit of ${LIMITS.games} games`);
  return lines.flatMap((line, i) => within(`game ${i + 1}`, () => read(line)));
}

export function readOneGame(text: string): Game {
  const games = readGameLines(text);
  if (games.length !== 1) throw new BadInput(`holds ${games.length} games, and only one can be opened`);
  return games[0];
}
