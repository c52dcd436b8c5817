/** Damaged game files: each is refused in one line, or gives a game that runs and can be saved. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { MODES } from "../../src/modes/list.ts";
import { BadInput } from "../../src/record/bad_input.ts";
import type { Game } from "../../src/record/game.ts";
import { PUZZLES } from "../../src/record/puzzle_list.ts";
import { readGame, readGames } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { recording, writeGame } from "../../src/record/write.ts";
import { createRandom, pick } from "../../src/sim/random.ts";
import { translatable } from "../../tests/support/causes.ts";
import { randomGame } from "../../tests/support/random_games.ts";
import { mutated } from "./mutate.ts";
import type { Part } from "./part.ts";

const FILES = MODES.map((mode) => randomGame(mode, { inputs: 6 }));
/** A file may rightly ask for a whole day of ticks, which is no fault of the reader's. */
const MOST_RUN_MS = 2000;

function checkUsable(game: Game): void {
  runGame({ ...game, until: Math.min(game.until, MOST_RUN_MS) });
  const text = writeGame(game);
  assert.equal(writeGame(readGame(JSON.parse(text))), text);
}

export const PART: Part<Uint8Array> = {
  cases: (games) => Math.ceil(games / 10),
  caps: { ms: 2000, mebibytes: 128 },
  async draw(seed) {
    const random = createRandom(seed, 0);
    const [file] = await fc.sample(pick(random, FILES), { seed, numRuns: 1 });
    const played = readGame({ ...file, until: 100 });
    const game = pick(random, [played, recording(played, played.inputs, runGame(played)), pick(random, PUZZLES).game]);
    return new TextEncoder().encode(mutated(random, writeGame(game)));
  },
  check(bytes) {
    let games: Game[];
    try {
      games = readGames(bytes);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      assert.match(translatable(error.message), /^[^\n\r]{1,500}$/, "a refusal is one short line");
      return [error.message.startsWith("is not valid JSON") ? "not JSON" : "refused"];
    }
    games.forEach(checkUsable);
    return ["read"];
  },
};
