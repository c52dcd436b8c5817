/** That the history costs the same however many games it holds, and however long one has lasted. */
import type { Entry, History } from "../src/app/history.ts";
import { startMatch } from "../src/sim/start.ts";
import { storePaths } from "../src/platform/desktop/store/folders.ts";
import { inTransaction, openToWrite } from "../src/platform/desktop/store/history_file.ts";
import { openHistory } from "../src/platform/desktop/store/sqlite_history.ts";
import { chooseMode } from "../src/record/choice.ts";
import type { Game } from "../src/record/game.ts";
import { recording } from "../src/record/write.ts";
import { below, createRandom } from "../src/sim/random.ts";
import { HOUR_MS, longGame } from "./long_game.ts";

const FOLDER = Deno.makeTempDirSync(), MODE = chooseMode("fruit"), VARIANT = "{}", PAGE = 12;
addEventListener("unload", () => Deno.removeSync(FOLDER, { recursive: true }));

function fail(words: string): never {
  throw new Error(words);
}

/** Nine in ten are in the table that is looked at. They go in as one transaction, where saving waits for the disk. */
function historyOf(games: number): History {
  const paths = storePaths(Deno.makeTempDirSync({ dir: FOLDER })), random = createRandom(1, 0);
  using db = openToWrite(paths.history);
  const game = db.prepare("INSERT INTO games VALUES (?, 'fruit', ?, 'Ann', ?, 'over', 1, ?, 10, 2, 60000)");
  const result = db.prepare("INSERT INTO results VALUES (?, 'fruit', ?, ?, 'win')");
  inTransaction(db, () => {
    for (let i = 0; i < games; i++) {
      const id = crypto.randomUUID(), variant = i % 10 ? VARIANT : `{"level":${2 + below(random, 5)}}`;
      game.run(id, variant, i * 60_000, below(random, 100_000));
      result.run(id, variant, `bot${1 + below(random, 5)}`);
    }
  });
  return openHistory(paths, fail, fail);
}

for (const games of [1000, 100_000]) {
  const history = historyOf(games), name = `${games} games`, baseline = games === 1000;
  const middle: Entry = history.games(MODE, VARIANT, { limit: games / 2 }).at(-1)!;
  const queries = {
    variants: () => history.variants(MODE),
    "a page half-way down": () => history.games(MODE, VARIANT, { before: middle, limit: PAGE }),
    top: () => history.top(MODE, VARIANT),
    progress: () => history.progress(MODE, VARIANT),
    rivals: () => history.rivals(MODE, VARIANT),
  };
  const all = () => Object.values(queries).map((query) => query());
  for (const [group, query] of Object.entries({ ...queries, "a key press in Records": all })) {
    Deno.bench(name, { group, baseline }, () => void query());
  }
}

const CHECK_POINT_MS = 3000, ENTRY = { id: "game", mode: "classic", variant: VARIANT, name: "", ranked: false };
const game = longGame(2 * HOUR_MS), start = startMatch(game.rules, game);

for (const minutes of [1, 120]) {
  const history = historyOf(0), lengthMs = minutes * 60_000;
  const playedTo = (ms: number): Game => recording(game, game.inputs, { ...start, ms });
  const save = (game: Game): void =>
    history.save({ ...ENTRY, status: "playing", score: 0, lines: 0, level: 1, ms: game.until }, { game, details: {} });
  for (let ms = 0; ms < lengthMs; ms += CHECK_POINT_MS) save(playedTo(ms));

  const previous = playedTo(lengthMs - CHECK_POINT_MS), latest = playedTo(lengthMs), match = { ...start, ms: lengthMs };
  const checkPoints = {
    "storing a check-point": () => save(latest),
    "taking the recording and storing it": () => save(recording(game, latest.inputs, match)),
  };
  for (const [group, checkPoint] of Object.entries(checkPoints)) {
    Deno.bench(`minute ${minutes}`, { group, baseline: minutes === 1, n: 500 }, (timer) => {
      save(previous); // As an undo would, so that the game stays the same length.
      timer.start();
      checkPoint();
      timer.end();
    });
  }
}
