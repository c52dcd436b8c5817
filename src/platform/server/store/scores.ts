/** The leaderboards. Every query here walks an index, and stops within the last page. */
import { MOST_PAGES, type OwnStanding, PAGE_ROWS, type ScoreRow } from "../../../net/leaderboard.ts";
import type { Sql } from "./sql.ts";

export interface StoredScore {
  readonly player: string;
  readonly leaderboard: string;
  readonly bot: boolean;
  /** The lower is the better. Of two equals, the earlier `at` stays ahead. */
  readonly cost: number;
  readonly at: number;
  readonly score: number;
  readonly ms: number;
  readonly game: string;
}

const REPLACE = "UPDATE SET cost = $4, at = $5, score = $6, ms = $7, game = $8";
/** Which of a player's scores stands. Rounds that have waited for the database come in any order. */
const KEEPING = {
  best: `${REPLACE} WHERE scores.cost > $4`,
  first: `${REPLACE} WHERE scores.at > $5`,
  latest: REPLACE,
};
const IN_ORDER = "ORDER BY cost, at, player";

export async function addScore(sql: Sql, entry: StoredScore, keeps: keyof typeof KEEPING): Promise<void> {
  const { player, leaderboard, bot, cost, at, score, ms, game } = entry;
  const statement = `INSERT INTO scores VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
    ON CONFLICT (player, leaderboard, bot) DO ${KEEPING[keeps]}`;
  await sql.rows(statement, player, leaderboard, Number(bot), cost, at, score, ms, game);
}

/** Pages count from 1. */
export async function pageOfScores(sql: Sql, leaderboard: string, bots: boolean, page: number): Promise<ScoreRow[]> {
  const skipped = (page - 1) * PAGE_ROWS;
  const statement = `SELECT (SELECT name FROM players WHERE id = player) AS name, score, ms, game FROM (
    SELECT * FROM scores WHERE leaderboard = $1 AND bot = $2 ${IN_ORDER} LIMIT ${PAGE_ROWS} OFFSET $3
  ) AS page ${IN_ORDER}`;
  const rows = await sql.rows<Omit<ScoreRow, "rank">>(statement, leaderboard, Number(bots), skipped);
  return rows.map((row, i) => ({ rank: skipped + i + 1, ...row }));
}

/** Among people. */
export async function bestOf(sql: Sql, player: string, leaderboard: string): Promise<OwnStanding["best"]> {
  const ranked = MOST_PAGES * PAGE_ROWS, among = "FROM scores WHERE leaderboard = $1 AND bot = 0";
  const [best] = await sql.rows<StoredScore>(`SELECT * ${among} AND player = $2`, leaderboard, player);
  if (!best) return null;
  const { cost, at, score, ms, game } = best;
  const statement = `SELECT count(*) AS ahead FROM (
    SELECT 1 ${among} AND (cost, at, player) < ($2, $3, $4) ${IN_ORDER} LIMIT ${ranked}
  ) AS better`;
  const [{ ahead }] = await sql.rows<{ ahead: number }>(statement, leaderboard, cost, at, player);
  return { rank: ahead < ranked ? ahead + 1 : null, score, ms, game };
}

export async function hasScores(sql: Sql, player: string): Promise<boolean> {
  return (await sql.rows("SELECT 1 FROM scores WHERE player = $1 LIMIT 1", player)).length > 0;
}
