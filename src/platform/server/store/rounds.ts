/** Finished rounds, and all that each counts for. */
import { createHash } from "node:crypto";
import { DAILY } from "../../../net/leaderboard.ts";
import type { FinishedRound, Finisher } from "../../../net/room/api.ts";
import type { Entrant } from "../../../net/room/plan.ts";
import { writeGame } from "../../../record/write.ts";
import { playedMs } from "../../../sim/places.ts";
import { allowedName, deletedAt, NO_NAME } from "./players.ts";
import { ratingsAfter, setRating } from "./ratings.ts";
import { addScore } from "./scores.ts";
import type { ServerDatabase, Sql } from "./sql.ts";

interface Standing extends Required<Finisher>, Pick<Entrant, "since"> {
  readonly score: number;
  readonly ms: number;
  /** Its place on the leaderboard goes by this. A run that earns none has none. */
  readonly cost?: number;
}

interface Counted {
  readonly leaderboard: string;
  readonly seats: readonly Standing[];
}

/** Plain data, as it may wait in Redis. */
export interface RoundRecord {
  readonly id: string;
  readonly mode: string;
  readonly finishedAt: number;
  readonly file: string;
  readonly contest?: Counted;
}

const GAME_ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** In the shape of a UUID. Whichever node ends a round gives it the same one, so that it cannot be stored twice. */
function idOf({ plan, number }: FinishedRound): string {
  const digits = createHash("sha256").update(`${plan.id}/${number}`).digest("hex");
  return digits.replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
}

export function isGameId(text: string): boolean {
  return GAME_ID.test(text);
}

export function recordOf(round: FinishedRound, finishedAt: number): RoundRecord {
  const { plan: { contest }, recording, match, players } = round, { mode } = recording;
  const seats = players.map((finisher, seat) => {
    const { score, outcome } = match.players[seat], ms = playedMs(match, match.players[seat]);
    const cost = !mode.byTime ? 0 - score : outcome === "won" ? ms : undefined;
    const since = contest?.entrants.find(({ player }) => player === finisher.player)?.since;
    return { ...finisher, player: finisher.player!, since, score, ms, cost };
  });
  const counted = contest && { leaderboard: contest.leaderboard, seats };
  return { id: idOf(round), mode: mode.id, finishedAt, file: writeGame(recording), contest: counted };
}

export async function fileOf(sql: Sql, id: string): Promise<string | undefined> {
  return (await sql.rows<{ file: string }>("SELECT file FROM rounds WHERE id = $1", id))[0]?.file;
}

/** Names are no part of a game's hash, so the file still verifies. */
export async function renameSeat(sql: Sql, game: string, seat: number, name: string): Promise<void> {
  const [{ file }] = await sql.rows<{ file: string }>("UPDATE rounds SET id = id WHERE id = $1 RETURNING file", game);
  const json = JSON.parse(file);
  json.online.names[seat] = name;
  await sql.rows("UPDATE rounds SET file = $1 WHERE id = $2", `${JSON.stringify(json)}\n`, game);
}

/** Answers whether it did, which it does not if they have had their data deleted since they were given the seat. */
async function seatPlayer(sql: Sql, game: string, seat: number, standing: Standing): Promise<boolean> {
  const { player, name, since = 0 } = standing, isHere = await deletedAt(sql, player) <= since;
  const shown = isHere ? await allowedName(sql, name) : NO_NAME;
  if (shown !== name) await renameSeat(sql, game, seat, shown);
  if (!isHere) return false;
  await sql.rows("INSERT INTO players VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET name = $2", player, shown);
  await sql.rows("INSERT INTO seats VALUES ($1, $2, $3)", player, game, seat);
  return true;
}

async function countRun(sql: Sql, { id: game, finishedAt: at }: RoundRecord, contest: Counted): Promise<void> {
  const { leaderboard, seats: [runner] } = contest, { cost } = runner;
  if (!await seatPlayer(sql, game, 0, runner)) return void await sql.rows("DELETE FROM rounds WHERE id = $1", game);
  const keeps = leaderboard.startsWith(`${DAILY}/`) ? "first" : "best";
  const counts = keeps === "first" || cost !== 0;
  if (cost !== undefined && counts) await addScore(sql, { ...runner, leaderboard, cost, at, game }, keeps);
}

async function countMatch(sql: Sql, { id: game, finishedAt: at }: RoundRecord, contest: Counted): Promise<void> {
  const { leaderboard, seats } = contest, ratings = await ratingsAfter(sql, leaderboard, seats);
  for (const [seat, standing] of seats.entries()) {
    if (!await seatPlayer(sql, game, seat, standing) || seats.some(({ bot }) => bot)) continue;
    const score = Math.round(ratings[seat].rating);
    await setRating(sql, standing.player, leaderboard, ratings[seat]);
    await addScore(sql, { ...standing, leaderboard, score, cost: 0 - score, at, game }, "latest");
  }
}

/** A round that is there already counts for nothing more. */
export function storeRound(database: ServerDatabase, record: RoundRecord): Promise<void> {
  const { id, mode, finishedAt, file, contest } = record;
  return database.transaction(async (sql) => {
    const statement = "INSERT INTO rounds VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING id";
    const isNew = (await sql.rows(statement, id, mode, finishedAt, file)).length > 0;
    if (!isNew || !contest) return;
    // In one order, so that two rounds cannot deadlock.
    for (const player of contest.seats.map(({ player }) => player).sort()) await sql.lock(player);
    await (contest.seats.length === 1 ? countRun : countMatch)(sql, record, contest);
  });
}
