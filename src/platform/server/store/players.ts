/** Who a secret belongs to, and carrying that to another device. No secret or code is kept, but only its hash. */
import { createHash, randomInt } from "node:crypto";
import { newCode } from "../../../net/link.ts";
import type { Sql } from "./sql.ts";

export const TRANSFER_MINUTES = 10;
/** In place of a name that has been removed. */
export const NO_NAME = "Player";

export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

/** Nothing is stored of a player until they have finished a round, so a stranger's requests fill no table. */
export async function playerWith(sql: Sql, secret: string): Promise<string> {
  const hash = hashOf(secret);
  const [device] = await sql.rows<{ player: string }>("SELECT player FROM devices WHERE hash = $1", hash);
  return device?.player ?? hash;
}

export async function nameOf(sql: Sql, player: string): Promise<string | null> {
  return (await sql.rows<{ name: string }>("SELECT name FROM players WHERE id = $1", player))[0]?.name ?? null;
}

/** When the player last had their data deleted, or 0 if not lately. */
export async function deletedAt(sql: Sql, player: string): Promise<number> {
  return (await sql.rows<{ at: number }>("SELECT at FROM deletions WHERE hash = $1", hashOf(player)))[0]?.at ?? 0;
}

/** What two names that look the same have in common. */
export function plainName(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
}

export async function allowedName(sql: Sql, name: string): Promise<string> {
  return (await sql.rows("SELECT 1 FROM barred_names WHERE name = $1", plainName(name))).length > 0 ? NO_NAME : name;
}

/** Answers with a code, which takes the place of any earlier one. */
export async function offerTransfer(sql: Sql, player: string, nowMs: number): Promise<string> {
  const code = newCode((count) => randomInt(count));
  await sql.rows("DELETE FROM transfers WHERE expires < $1", nowMs);
  await sql.rows(
    "INSERT INTO transfers VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET hash = $2, expires = $3",
    player,
    hashOf(code),
    nowMs + TRANSFER_MINUTES * 60_000,
  );
  return code;
}

/** Uses the code up, and answers with whose it was. */
export async function takeTransfer(sql: Sql, code: string, nowMs: number): Promise<string | undefined> {
  const statement = "DELETE FROM transfers WHERE hash = $1 AND expires >= $2 RETURNING player";
  return (await sql.rows<{ player: string }>(statement, hashOf(code), nowMs))[0]?.player;
}

export async function addDevice(sql: Sql, secret: string, player: string): Promise<void> {
  const statement = "INSERT INTO devices VALUES ($1, $2) ON CONFLICT (hash) DO UPDATE SET player = $2";
  await sql.rows(statement, hashOf(secret), player);
}
