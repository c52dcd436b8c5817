/** One node is killed or frozen under a friends' round, a quick match and a ranked run, and nothing may be lost. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { differences } from "../../../src/match/verify.ts";
import { COUNTDOWN_MS } from "../../../src/net/timing.ts";
import { openPostgres } from "../../../src/platform/server/store/postgres.ts";
import { readGame } from "../../../src/record/read.ts";
import { writeGame } from "../../../src/record/write.ts";
import { FREEZE, person, playOneRound, startNodes } from "./cluster.ts";
import { until } from "./desktop.ts";
import { PASSWORD } from "./stores.ts";

export interface NodeFault {
  readonly kind: "kill" | "freeze";
  readonly rules: string;
  /** Both by the rounds' clock. */
  readonly atMs: number;
  readonly roundMs: number;
}

/** What one win makes of two newcomers' ratings. Counted twice, it would be more. */
const AFTER_ONE_ROUND = [1107, 893];

/** Answers with how long the last player took to be back in their room. */
export async function surviveFault({ kind, rules, atMs, roundMs }: NodeFault, database: string, redis: string) {
  await using cluster = await startNodes(2, database, redis, kind !== "kill");
  const { address, nodes: [doomed, other] } = cluster, [ada, ben, cy] = ["Ada", "Ben", "Cy"].map(person);
  const friends = await doomed.newRoom({ options: { rules, rounds: 1 }, seats: 3 });
  await ada.seek(other, rules);
  const bens = await ben.seek(doomed, rules),
    adas = await ada.seek(other, rules),
    run = await cy.startRun(doomed, "marathon");
  const players = [
    playOneRound(address, friends, roundMs),
    playOneRound(address, friends, roundMs + 100),
    playOneRound(address, adas),
    playOneRound(address, bens, roundMs),
    playOneRound(address, run, roundMs),
  ];
  const hostOf = () =>
    players.find(({ client }) => client.lobby?.members.some(({ id, host }) => host && id === client.me));
  (await until("a host", hostOf)).client.addBot(3);
  await until("every round to start", () => players.every(({ client }) => client.round));
  await sleep(COUNTDOWN_MS + atMs);

  const faultMs = performance.now();
  doomed.kill(kind === "kill" ? "SIGKILL" : FREEZE);
  const results = await Promise.all(players.map((player) => player.result()));
  const codes = [friends, adas, run].map(({ code }) => code),
    gamesOf = async (code: string) => {
      return (await other.ask(`/api/rooms/${code}`)).body.games as string[];
    };
  if (kind === "freeze") {
    // Any room that was over before the freeze is taken over by this.
    await sleep(Math.max(0, faultMs + 2500 - performance.now()));
    await Promise.all(codes.map(gamesOf));
    doomed.child.stdin.write("\n");
    await doomed.event("roomLost", codes.length);
  }

  for (const { game, recording } of results) {
    const stored = readGame((await other.ask(`/api/games/${game}`)).body);
    assert.deepEqual(differences(stored, stored.result!), []);
    assert.equal(writeGame(stored), writeGame(recording));
  }
  const db = await openPostgres(database), ids = new Set(results.map(({ game }) => game));
  try {
    const storedIds = async () => (await db.rows<{ id: string }>("SELECT id FROM rounds")).map(({ id }) => id);
    for (let tries = 0; (await storedIds()).length < ids.size && tries < 100; tries++) await sleep(100);
    assert.deepEqual((await storedIds()).sort(), [...ids].sort());
    assert.equal(ids.size, codes.length);
  } finally {
    await db.close();
  }
  const scoresOf = async (query: string) => (await other.ask(`/api/scores?${query}`)).body as { score: number }[];
  assert.deepEqual((await scoresOf(`mode=versus&rules=${rules}`)).map(({ score }) => score), AFTER_ONE_ROUND);
  const runScore = results[4].recording.result!.players[0].score;
  assert.deepEqual((await scoresOf("mode=marathon")).map(({ score }) => score), runScore > 0 ? [runScore] : []);
  assert.ok(![...doomed.lines, ...other.lines].join().includes(PASSWORD));
  assert.deepEqual([...doomed.events("fault"), ...other.events("fault")], []);
  return Math.max(0, ...players.map(({ upAtMs }) => upAtMs.at(-1)! - faultMs));
}
