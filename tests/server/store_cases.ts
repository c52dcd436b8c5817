/** What a server's database and queue must do, whichever they are. */
import assert from "node:assert/strict";
import { differences } from "../../src/match/verify.ts";
import { MOST_PAGES, PAGE_ROWS } from "../../src/net/leaderboard.ts";
import type { Queue, Waiting } from "../../src/platform/server/queue.ts";
import { copyDatabase } from "../../src/platform/server/store/copy.ts";
import {
  addDevice,
  deletedAt,
  nameOf,
  offerTransfer,
  playerWith,
  takeTransfer,
} from "../../src/platform/server/store/players.ts";
import { forgetPlayer, removeName, removeScore } from "../../src/platform/server/store/removal.ts";
import { fileOf, type RoundRecord, storeRound } from "../../src/platform/server/store/rounds.ts";
import { LASTING_TABLES } from "../../src/platform/server/store/schema.ts";
import { addScore, bestOf, pageOfScores } from "../../src/platform/server/store/scores.ts";
import type { ServerDatabase, Sql } from "../../src/platform/server/store/sql.ts";
import { IN_MEMORY, openSqlite } from "../../src/platform/server/store/sqlite.ts";
import { readGame } from "../../src/record/read.ts";
import ROUND from "../formats/2/online-round.json" with { type: "json" };

let finishedAt = 1_800_000_000_000;

/** The seats are in the order of their places. */
function round(leaderboard: string, names: string[], score = 0, bot = false): RoundRecord {
  const online = { ...ROUND.online, names: ROUND.players.map((_, seat) => names[seat] ?? "Extra") };
  const file = JSON.stringify({ ...ROUND, online });
  const seats = names.map((name, i) => {
    return { name, player: name.toLowerCase(), bot, place: i + 1, score, ms: 1000, cost: 0 - score };
  });
  const mode = leaderboard.split("/")[0];
  return { id: crypto.randomUUID(), mode, finishedAt: finishedAt++, file, contest: { leaderboard, seats } };
}

async function store(db: ServerDatabase, ...rounds: RoundRecord[]) {
  for (const record of rounds) await storeRound(db, record);
  return rounds.map(({ id }) => id);
}

async function board(db: Sql, leaderboard: string, bots = false) {
  return (await pageOfScores(db, leaderboard, bots, 1)).map(({ rank, name, score }) => `${rank} ${name} ${score}`);
}

async function everyRow(db: Sql) {
  const tables = Object.entries(LASTING_TABLES).map(([table, key]) =>
    db.rows(`SELECT * FROM ${table} ORDER BY ${key}`)
  );
  return (await Promise.all(tables)).map((rows) => rows.map((row) => JSON.stringify(Object.values(row))).sort());
}

export const STORE_CASES: Record<string, (db: ServerDatabase) => Promise<void>> = {
  async "a player's best run stands, the earlier of two equals is ahead, and bots are listed apart"(db) {
    const runs = [["Ben", 500], ["Ada", 300], ["Ada", 500], ["Ada", 400], ["Cy", 2 ** 40], ["Di", 0]] as const;
    const ids = await store(db, ...runs.map(([name, score]) => round("fruit", [name], score)));
    await store(db, round("fruit", ["Pip"], 900, true), round("box", ["Ada"], 7));
    assert.deepEqual(await board(db, "fruit"), [`1 Cy ${2 ** 40}`, "2 Ben 500", "3 Ada 500"]);
    assert.deepEqual(await board(db, "fruit", true), ["1 Pip 900"]);
    assert.deepEqual(await bestOf(db, "ada", "fruit"), { rank: 3, score: 500, ms: 1000, game: ids[2] });
    assert.equal(await bestOf(db, "di", "fruit"), null);
  },

  async "of a daily game only the first try counts, whichever is stored first"(db) {
    const [first, second, third] = [0, 900, 500].map((score) => round("daily/2027-01-31", ["Ada"], score));
    await store(db, second, first, third);
    assert.deepEqual(await board(db, "daily/2027-01-31"), ["1 Ada 0"]);
  },

  async "pages follow on, and past the last there is no rank"(db) {
    const last = MOST_PAGES * PAGE_ROWS;
    await db.transaction(async (sql) => {
      for (let cost = 1; cost <= last + 1; cost++) {
        const entry = { player: `p${cost}`, leaderboard: "sprint", bot: false, cost, at: 0, score: 0, ms: cost };
        await addScore(sql, { ...entry, game: "g" }, "best");
      }
    });
    const page = await pageOfScores(db, "sprint", false, 2);
    assert.deepEqual(page.map(({ rank, ms }) => [rank, ms]), page.map((_, i) => [51 + i, 51 + i]));
    assert.equal(page.length, PAGE_ROWS);
    assert.equal((await bestOf(db, `p${last}`, "sprint"))!.rank, last);
    assert.equal((await bestOf(db, `p${last + 1}`, "sprint"))!.rank, null);
  },

  async "a round that is handed in many times at once is rated once"(db) {
    const won = round("versus/modern", ["Ada", "Ben"]);
    await Promise.all([won, won, won].map((record) => storeRound(db, record)));
    assert.deepEqual(await board(db, "versus/modern"), ["1 Ada 1107", "2 Ben 893"]);
  },

  async "rounds that end at once are all rated, and one with a bot is not"(db) {
    const wins = (rules: string) => [1, 2, 3].map(() => round(`versus/${rules}`, ["Ada", "Ben"]));
    await store(db, ...wins("fruit"), round("versus/box", ["Ada", "Pip"], 0, true));
    await Promise.all(wins("classic").map((record) => storeRound(db, record)));
    assert.deepEqual(await board(db, "versus/classic"), await board(db, "versus/fruit"));
    assert.deepEqual([await board(db, "versus/box"), await board(db, "versus/box", true)], [[], []]);
  },

  async "a transaction that fails leaves nothing"(db) {
    const before = await everyRow(db);
    await assert.rejects(
      db.transaction(async (sql) => (await addDevice(sql, "secret", "ada"), sql.rows("SELECT * FROM nowhere"))),
      { store: "database" },
    );
    assert.deepEqual(await everyRow(db), before);
  },

  async "a code carries a player once, for ten minutes, and neither it nor a secret is kept"(db) {
    const player = await playerWith(db, "first secret"), old = await offerTransfer(db, player, 0);
    const code = await offerTransfer(db, player, 0), kept = JSON.stringify(await db.rows("SELECT * FROM transfers"));
    assert.deepEqual([await takeTransfer(db, old, 0), await takeTransfer(db, code, 600_001)], [undefined, undefined]);
    assert.deepEqual([await takeTransfer(db, code, 600_000), await takeTransfer(db, code, 0)], [player, undefined]);
    await addDevice(db, "second secret", player);
    assert.equal(await playerWith(db, "second secret"), player);
    assert.doesNotMatch(kept + await everyRow(db), new RegExp(`${code}|secret`));
  },

  async "deleting a player leaves no trace of them, and their rival a replay that verifies"(db) {
    const names = ["Zoë'); --", "Ben"], player = names[0].toLowerCase();
    const [run, match] = await store(db, round("fruit", [names[0]], 5), round("versus/fruit", names));
    await addDevice(db, "secret", player);
    await db.transaction((sql) => forgetPlayer(sql, player, 1));
    assert.doesNotMatch(`${await everyRow(db)}`, /zoë/i);
    assert.deepEqual([await fileOf(db, run), await board(db, "versus/fruit")], [undefined, ["1 Ben 893"]]);
    const game = readGame(JSON.parse((await fileOf(db, match))!));
    assert.deepEqual([game.online!.names, differences(game, game.result!)], [["Player", "Ben", "Extra"], []]);
  },

  async "a round that was on its way does not bring a deleted player back, but a later one counts"(db) {
    const forget = (player: string, nowMs: number) => db.transaction((sql) => forgetPlayer(sql, player, nowMs));
    const stored = round("fruit", ["Zoe"], 5), match = round("versus/fruit", ["Ben", "Zoe"]);
    await store(db, stored);
    await Promise.all([store(db, round("box", ["Zoe"], 5)), forget("zoe", 1000)]);
    await store(db, stored, match);
    assert.doesNotMatch(`${await everyRow(db)}`, /zoe/i);
    assert.deepEqual([await fileOf(db, stored.id), await board(db, "versus/fruit")], [undefined, ["1 Ben 1107"]]);

    const later = round("fruit", ["Zoe"], 7);
    Object.assign(later.contest!.seats[0], { since: await deletedAt(db, "zoe") });
    await store(db, later);
    assert.deepEqual(await board(db, "fruit"), ["1 Zoe 7"]);
    await forget("ben", 25 * 60 * 60 * 1000);
    assert.equal(await deletedAt(db, "zoe"), 0);
  },

  async "a name that is removed goes from boards and replays, and cannot come back in another spelling"(db) {
    const [early] = await store(db, round("fruit", ["Rude"], 9), round("fruit", ["Ada"], 5));
    assert.equal(await db.transaction((sql) => removeName(sql, "RUDE")), 1);
    const [late] = await store(db, round("fruit", ["Ｒ u\u200bde"], 1));
    assert.deepEqual(await board(db, "fruit"), ["1 Player 9", "2 Ada 5", "3 Player 1"]);
    for (const id of [early, late]) assert.equal(JSON.parse((await fileOf(db, id))!).online.names[0], "Player");
  },

  async "a score that is removed leaves the player and the other scores"(db) {
    const [id] = await store(db, round("fruit", ["Ada"], 9), round("fruit", ["Ben"], 5), round("box", ["Ada"], 1));
    assert.deepEqual([await removeScore(db, id), await removeScore(db, id)], [1, 0]);
    assert.deepEqual([await board(db, "fruit"), await board(db, "box")], [["1 Ben 5"], ["1 Ada 1"]]);
    assert.equal(await nameOf(db, "ada"), "Ada");
  },

  async "a copy has every row, and a second adds none"(db) {
    const from = await openSqlite(IN_MEMORY);
    for (let i = 0; i < 25; i++) await store(from, round("fruit", [`P${i}`], i), round("versus/box", ["Ada", `P${i}`]));
    await addDevice(from, "secret", "ada");
    await removeName(from, "P3");
    assert.equal((await copyDatabase(from, db)).rounds, 50);
    assert.deepEqual(await everyRow(db), await everyRow(from));
    assert.deepEqual(new Set(Object.values(await copyDatabase(from, db))), new Set([0]));
    await from.close();
  },
};

export async function checkQueue(queue: Queue) {
  const ask = (player: string, line = "modern") => queue.ask(line, { player, name: player, rating: 1000 });
  const inLineWith = async (player: string) => (await ask(player) as Waiting[]).map((one) => one.player).sort();
  const seats = (...players: string[]) => new Map(players.map((ticket) => [ticket, { code: "CODE", ticket }]));
  for (const player of ["ada", "ben", "cy"]) await ask(player);
  await ask("di", "fruit");
  assert.deepEqual(await inLineWith("ada"), ["ada", "ben", "cy"]);
  await queue.leave("modern", "cy");
  assert.equal(await queue.seat("modern", seats("ada", "cy")), false);

  await ask("cy");
  const both = [seats("ada", "ben"), seats("cy", "ben")].map((pair) => queue.seat("modern", pair));
  assert.deepEqual(await Promise.all(both), [true, false]);
  assert.deepEqual(await inLineWith("cy"), ["cy"]);
  assert.deepEqual(await ask("ben"), { code: "CODE", ticket: "ben" });
  assert.deepEqual(await inLineWith("ben"), ["ben", "cy"]);
}
