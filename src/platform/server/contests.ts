/** Opens the rooms whose rounds count: ranked runs and quick matches. */
import { randomUUID } from "node:crypto";
import { readChoice } from "../../net/choice.ts";
import { DAILY, type Leaderboard, leaderboardKey, type Reservation } from "../../net/leaderboard.ts";
import type { Entrant } from "../../net/room/plan.ts";
import { dailyGame, dayOf } from "../../record/daily.ts";
import type { Seeker, Waiting } from "./queue.ts";
import { stopping } from "./refused.ts";
import type { Rooms } from "./rooms.ts";
import type { Services } from "./services.ts";
import { deletedAt } from "./store/players.ts";
import type { Sql } from "./store/sql.ts";

/** How far apart two ratings may be at first, and how much further for each second that either has waited. */
const FIRST_GAP = 100, GAP_A_SECOND = 50;

type Applicant = Pick<Entrant, "player" | "name">;

async function entrantFor(sql: Sql, { player, name }: Applicant): Promise<Entrant> {
  return { player, name, ticket: randomUUID(), since: await deletedAt(sql, player) };
}

export async function openRun(
  rooms: Rooms,
  { database }: Services,
  leaderboard: Leaderboard,
  runner: Applicant,
  sender: string,
): Promise<Reservation> {
  const daily = leaderboard.mode === DAILY ? dailyGame(dayOf(Date.parse(leaderboard.date!))) : undefined;
  const choice = readChoice({ mode: daily?.mode.id ?? leaderboard.mode, options: daily?.options, seats: 1 }, 1);
  const entrant = await entrantFor(database, runner), { seed, timeLimit } = daily ?? {};
  const contest = { leaderboard: leaderboardKey(leaderboard), entrants: [entrant], seed, timeLimit };
  return { code: (await rooms.create({ choice, contest }, sender)).plan.code, ticket: entrant.ticket };
}

/** The nearest in rating, if they are near enough. `line` has the seeker too. */
export function rivalFor({ player, rating }: Seeker, line: readonly Waiting[]): Waiting | undefined {
  const waitedMs = line.find((one) => one.player === player)?.waitedMs ?? 0;
  const gapTo = (other: Waiting): number => Math.abs(other.rating - rating);
  return line.filter((other) =>
    other.player !== player && gapTo(other) <= FIRST_GAP + GAP_A_SECOND * Math.max(waitedMs, other.waitedMs) / 1000
  ).sort((a, b) => gapTo(a) - gapTo(b) || b.waitedMs - a.waitedMs)[0];
}

/** Null while they must wait. */
export async function seekMatch(
  rooms: Rooms,
  { database, directory: { queue } }: Services,
  leaderboard: Leaderboard,
  seeker: Seeker,
  sender: string,
): Promise<Reservation | null> {
  const line = leaderboardKey(leaderboard), answer = await queue.ask(line, seeker);
  if (!Array.isArray(answer)) return answer;
  if (rooms.draining) throw stopping(); // Or they would wait for a rival whom it could never seat.
  const rival = rivalFor(seeker, answer);
  if (!rival) return null;
  const entrants = [await entrantFor(database, rival), await entrantFor(database, seeker)];
  const choice = readChoice({ options: { rules: leaderboard.rules } });
  const room = await rooms.create({ choice, contest: { leaderboard: line, entrants } }, sender), { code } = room.plan;
  const seats = new Map(entrants.map(({ player, ticket }) => [player, { code, ticket }]));
  if (await queue.seat(line, seats)) return await queue.leave(line, seeker.player), seats.get(seeker.player)!;
  // Another request has paired one of them meanwhile.
  room.close();
  return null;
}
