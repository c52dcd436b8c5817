/** Taking things off a server, for a player or for whoever runs it. Each belongs in a transaction. */
import { deletedAt, hashOf, NO_NAME, plainName } from "./players.ts";
import { renameSeat } from "./rounds.ts";
import type { Sql } from "./sql.ts";

const PLAYERS_AT_ONCE = 10_000;
/** Far longer than a round can be on its way to the database. */
const DELETION_KEPT_MS = 24 * 60 * 60 * 1000;

async function unname(sql: Sql, player: string): Promise<void> {
  await sql.rows("UPDATE players SET name = $1 WHERE id = $2", NO_NAME, player);
  const seats = await sql.rows<{ game: string; seat: number }>(
    "SELECT game, seat FROM seats WHERE player = $1 ORDER BY game",
    player,
  );
  for (const { game, seat } of seats) await renameSeat(sql, game, seat, NO_NAME);
}

/** So that a round of theirs that is in play, or is yet to be stored, does not bring them back. */
async function noteDeletion(sql: Sql, player: string, nowMs: number): Promise<void> {
  const at = Math.max(nowMs, await deletedAt(sql, player) + 1);
  await sql.rows("DELETE FROM deletions WHERE at < $1", nowMs - DELETION_KEPT_MS);
  await sql.rows("INSERT INTO deletions VALUES ($1, $2) ON CONFLICT (hash) DO UPDATE SET at = $2", hashOf(player), at);
}

/** Their runs go. A quick match is their rival's too, and stays without their name. */
export async function forgetPlayer(sql: Sql, player: string, nowMs: number): Promise<void> {
  await sql.lock(player);
  await noteDeletion(sql, player, nowMs);
  const runs = "SELECT game FROM seats JOIN rounds ON id = game WHERE player = $1 AND mode <> 'versus'";
  await sql.rows(`DELETE FROM rounds WHERE id IN (${runs})`, player);
  await sql.rows("DELETE FROM seats WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM rounds WHERE id = game)", player);
  await unname(sql, player);
  for (const table of ["seats", "scores", "ratings", "devices", "transfers"]) {
    await sql.rows(`DELETE FROM ${table} WHERE player = $1`, player);
  }
  await sql.rows("DELETE FROM players WHERE id = $1", player);
}

/** Nobody can be ranked under it again. Answers with how many players had it. */
export async function removeName(sql: Sql, name: string): Promise<number> {
  const statement = `SELECT id, name FROM players WHERE id > $1 ORDER BY id LIMIT ${PLAYERS_AT_ONCE}`;
  const barred = plainName(name), named: string[] = [];
  let players = [{ id: "", name: "" }];
  while (players.length > 0) {
    players = await sql.rows(statement, players.at(-1)!.id);
    named.push(...players.filter((player) => plainName(player.name) === barred).map(({ id }) => id));
  }
  await sql.rows("INSERT INTO barred_names VALUES ($1) ON CONFLICT DO NOTHING", barred);
  for (const player of named) await unname(sql, player);
  return named.length;
}

/** Takes the entries that show this game off their leaderboard, and answers with how many there were. */
export async function removeScore(sql: Sql, game: string): Promise<number> {
  const statement = "DELETE FROM scores WHERE game = $1 RETURNING player, leaderboard";
  const removed = await sql.rows<{ player: string; leaderboard: string }>(statement, game);
  for (const { player, leaderboard } of removed) {
    await sql.rows("DELETE FROM ratings WHERE player = $1 AND leaderboard = $2", player, leaderboard);
  }
  return removed.length;
}
