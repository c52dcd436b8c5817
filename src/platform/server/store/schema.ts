/** The server's tables. A database of version N has had the first N steps, so a step never changes once released. */
import type { Sql } from "./sql.ts";

const STEPS: readonly (readonly string[])[] = [
  ["CREATE TABLE rounds (id TEXT PRIMARY KEY, mode TEXT NOT NULL, finishedAt BIGINT NOT NULL, file TEXT NOT NULL)"],
  [
    // A player's id is the hash of their first device's secret. `devices` has the hashes of any others.
    "CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL)",
    "CREATE TABLE devices (hash TEXT PRIMARY KEY, player TEXT NOT NULL)",
    "CREATE INDEX devices_by_player ON devices (player)",
    "CREATE TABLE transfers (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires BIGINT NOT NULL)",
    "CREATE TABLE barred_names (name TEXT PRIMARY KEY)",
    "CREATE TABLE seats (player TEXT NOT NULL, game TEXT NOT NULL, seat INTEGER NOT NULL, PRIMARY KEY (player, game))",
    // The lower `cost` is the better: a time, or a score below zero.
    `CREATE TABLE scores (
      player TEXT NOT NULL, leaderboard TEXT NOT NULL, bot INTEGER NOT NULL, cost BIGINT NOT NULL, at BIGINT NOT NULL,
      score BIGINT NOT NULL, ms BIGINT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, leaderboard, bot)
    )`,
    "CREATE INDEX scores_in_order ON scores (leaderboard, bot, cost, at, player)",
    `CREATE TABLE ratings (
      player TEXT NOT NULL, leaderboard TEXT NOT NULL, rating DOUBLE PRECISION NOT NULL,
      deviation DOUBLE PRECISION NOT NULL, volatility DOUBLE PRECISION NOT NULL, PRIMARY KEY (player, leaderboard)
    )`,
  ],
  [
    // By a hash of the player's id, so that it does not say who they were.
    "CREATE TABLE deletions (hash TEXT PRIMARY KEY, at BIGINT NOT NULL)",
    "CREATE INDEX deletions_in_order ON deletions (at)",
  ],
];

export const SCHEMA_VERSION: number = STEPS.length;

/** All but `transfers` and `deletions`, whose rows are soon of no use. Each has the columns of its key. */
export const LASTING_TABLES: Readonly<Record<string, readonly string[]>> = {
  rounds: ["id"],
  players: ["id"],
  devices: ["hash"],
  barred_names: ["name"],
  seats: ["player", "game"],
  scores: ["player", "leaderboard", "bot"],
  ratings: ["player", "leaderboard"],
};

export async function migrate(sql: Sql, from: number, to = SCHEMA_VERSION): Promise<void> {
  if (from > to) throw new Error("it was written by a newer version of Windfall");
  for (const statement of STEPS.slice(from, to).flat()) await sql.rows(statement);
}
