/** Each player's Glicko-2 rating under each versus rule set. A round is a rating period of its own. */
import glicko2 from "glicko2-lite";
import type { Sql } from "./sql.ts";

interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

const NEWCOMER: Rating = { rating: 1000, deviation: 250, volatility: 0.06 };

export async function ratingOf(sql: Sql, player: string, leaderboard: string): Promise<Rating> {
  const statement = "SELECT * FROM ratings WHERE player = $1 AND leaderboard = $2";
  return (await sql.rows<Rating>(statement, player, leaderboard))[0] ?? NEWCOMER;
}

/** Answers with the new ratings of the two. */
export async function rateRound(
  sql: Sql,
  leaderboard: string,
  pair: readonly { readonly player: string; readonly place: number }[],
): Promise<number[]> {
  const before = [await ratingOf(sql, pair[0].player, leaderboard), await ratingOf(sql, pair[1].player, leaderboard)];
  const statement = `INSERT INTO ratings VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (player, leaderboard) DO UPDATE SET rating = $3, deviation = $4, volatility = $5`;
  const ratings: number[] = [];
  for (const [i, { player, place }] of pair.entries()) {
    const own = before[i], rival = before[1 - i], won = (1 + Math.sign(pair[1 - i].place - place)) / 2;
    const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, [
      [rival.rating, rival.deviation, won],
    ]);
    await sql.rows(statement, player, leaderboard, rating, rd, vol);
    ratings.push(rating);
  }
  return ratings;
}
