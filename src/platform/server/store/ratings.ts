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

/** What a round between the two makes of their ratings. */
export async function ratingsAfter(
  sql: Sql,
  leaderboard: string,
  pair: readonly { readonly player: string; readonly place: number }[],
): Promise<Rating[]> {
  const before = [await ratingOf(sql, pair[0].player, leaderboard), await ratingOf(sql, pair[1].player, leaderboard)];
  return before.map((own, i) => {
    const rival = before[1 - i], won = (1 + Math.sign(pair[1 - i].place - pair[i].place)) / 2;
    const after = glicko2(own.rating, own.deviation, own.volatility, [[rival.rating, rival.deviation, won]]);
    return { rating: after.rating, deviation: after.rd, volatility: after.vol };
  });
}

export async function setRating(sql: Sql, player: string, leaderboard: string, to: Rating): Promise<void> {
  const statement = `INSERT INTO ratings VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (player, leaderboard) DO UPDATE SET rating = $3, deviation = $4, volatility = $5`;
  await sql.rows(statement, player, leaderboard, to.rating, to.deviation, to.volatility);
}
