/** Reads a game file. It is checked whole before anything runs. */
import * as v from "valibot";
import { BadInput, within } from "./bad_input.ts";
import { MOST_SEATS } from "../sim/rules.ts";
import { seatCount } from "../sim/start.ts";
import { chooseMode, chooseOptions, chooseSeed } from "./choice.ts";
import {
  FORMAT,
  type Game,
  LIMITS,
  newGame,
  playedOnline,
  type Result,
  withoutGravity,
  withTimeLimit,
} from "./game.ts";
import { parseGameFile } from "./game_json.ts";
import { readLastTime, readUntil } from "./limits.ts";
import { readOnline } from "./read_online.ts";
import { readPlayer } from "./read_player.ts";
import { readPuzzle } from "./read_puzzle.ts";
import { check, fields, listOf, OBJECT, readBy, type Schema, SWITCH, TEXT, whole } from "./schema.ts";

const COUNT = whole({ min: 0, max: Number.MAX_SAFE_INTEGER });

const RESULT: Schema<Result> = fields({
  ms: COUNT,
  hash: TEXT,
  players: listOf(fields({ score: COUNT, lines: COUNT, pieces: COUNT })),
});

const GAME = fields({
  format: v.optional(whole({ min: 1, max: FORMAT })),
  mode: readBy(chooseMode),
  seed: v.optional(readBy(chooseSeed), 0),
  options: v.optional(OBJECT, {}),
  gravity: v.optional(SWITCH, true),
  timeLimit: v.optional(whole({ min: 1, max: LIMITS.untilMs })),
  players: v.optional(listOf(v.unknown()), []),
  until: v.optional(readBy(readUntil)),
  result: v.optional(RESULT),
  puzzle: v.optional(v.unknown()),
  online: v.optional(v.unknown()),
});

export function readGame(json: unknown): Game {
  // Before all else: a newer file may well have fields that are unknown here.
  const { format } = check(OBJECT, json);
  if (typeof format === "number" && format > FORMAT) {
    throw new BadInput(`format: ${format} is newer than this Windfall, which reads format ${FORMAT}; update it`);
  }
  const file = check(GAME, json);
  const game = newGame(file.mode, within("options", () => chooseOptions(file.mode, file.options)), file.seed);
  if (file.players.length > MOST_SEATS) {
    throw new BadInput(`players: ${file.mode.id} takes at most ${MOST_SEATS}, not ${file.players.length}`);
  }
  const entries = file.players.map((player, seat) => readPlayer(game.rules, seat, player));
  const inputs = entries.flatMap((entry) => entry.inputs).sort((a, b) => a.ms - b.ms);
  const until = file.until ?? readLastTime(inputs.at(-1)?.ms ?? 0);
  const players = entries.map(({ inputs: _, ...setup }) => setup);
  if (file.puzzle !== undefined && seatCount(game.rules, { players }) > 1) {
    throw new BadInput(`puzzle: needs ${game.rules.versus ? "a mode" : "a game"} for one player`);
  }
  const puzzle = file.puzzle === undefined ? undefined : readPuzzle(game.rules, file.puzzle);
  if (file.timeLimit && (game.rules.versus || game.rules.byTime)) {
    throw new BadInput("timeLimit: needs a mode that is played for points");
  }
  const ruled = withTimeLimit(file.gravity ? game : withoutGravity(game), file.timeLimit);
  const read = { ...ruled, players, inputs, until, result: file.result, puzzle };
  if (file.online === undefined) return read;
  if (file.format !== 2) throw new BadInput('online: needs "format": 2');
  return playedOnline(read, readOnline(game.rules, seatCount(game.rules, read), file.online));
}

/** A file's one game, or each of its array of games. */
export function readGames(bytes: Uint8Array): Game[] {
  const json = parseGameFile(bytes);
  if (!Array.isArray(json)) return [readGame(json)];
  return json.map((game, i) => within(`game ${i + 1}`, () => readGame(game)));
}
