/** Whole rounds through a real server, in real time. They mostly wait, so they run side by side. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { runGame } from "../../src/match/run.ts";
import { stateLine } from "../../src/match/state_line.ts";
import { differences } from "../../src/match/verify.ts";
import { readChoice } from "../../src/net/choice.ts";
import { readLink } from "../../src/net/link.ts";
import { COUNTDOWN_MS } from "../../src/net/timing.ts";
import { runClient } from "../../src/platform/network/live_client.ts";
import { readGames } from "../../src/record/read.ts";
import { DEFAULT_HANDLING } from "../../src/sim/handling.ts";
import { badLine } from "./support/bad_line.ts";
import { person } from "./support/cluster.ts";
import { until } from "./support/desktop.ts";
import { testOnLinux } from "./support/linux.ts";
import { botIn, scratchFolder, serve, SHORT_RACE, type TestServer } from "./support/server.ts";

/** On a busy machine a strong bot thinks for so long that its line drops, and a server that stops is then gone. */
const lightBotIn = (link: string) => botIn(link, "--strength", "3");

function verifiedLines(file: string): string[] {
  return readGames(new TextEncoder().encode(file)).map((game) => {
    assert.deepEqual(differences(game, game.result!), []);
    return JSON.stringify(stateLine(game, runGame(game)));
  });
}

async function storedLines(server: TestServer, ids: string[]): Promise<string[]> {
  const answers = await Promise.all(ids.map((id) => server.ask(`/api/games/${id}`)));
  return verifiedLines(JSON.stringify(answers.map(({ body }) => body)));
}

async function overABadLine(): Promise<void> {
  await using server = await serve(["--seed", "7"]);
  using line = await badLine(server.address, 100), folder = scratchFolder();
  const { code, link } = await server.newRoom({ options: { rules: "box", size: 3, height: 6, rounds: 2 } });
  const file = join(folder.path, "match.json");
  await using near = botIn(link, "--strength", "5");
  await using far = botIn(`${line.address}/r/${code}`, "--strength", "1", "--record", file);
  await server.event("roundStarted");
  await sleep(COUNTDOWN_MS + 300);
  line.cut(2000);

  const [first, second] = await Promise.all([near.ended, far.ended]);
  assert.deepEqual([first.status, first.errors], [0, []]);
  assert.ok(first.lines.length >= 2);
  assert.deepEqual(second, first);
  assert.equal((await server.event("resumed")).name, "Bot 1");
  assert.deepEqual(verifiedLines(Deno.readTextFileSync(file)), first.lines);
  assert.equal(JSON.parse(Deno.readTextFileSync(file))[1].seed, 7);
  assert.deepEqual(await storedLines(server, (await server.ask(`/api/rooms/${code}`)).body.games), first.lines);
}

async function whenKilled(): Promise<void> {
  using folder = scratchFolder();
  await using server = await serve(["--data-dir", folder.path]);
  const { link } = await server.newRoom(SHORT_RACE);
  await using first = botIn(link), _second = botIn(link);
  const { game } = await server.event("roundEnded");
  await first.firstLine();
  server.kill("SIGKILL");
  await server.ended;
  await using restarted = await serve(["--data-dir", folder.path]);
  assert.deepEqual(await storedLines(restarted, [game]), first.lines);
}

async function whenTerminated(): Promise<void> {
  using folder = scratchFolder();
  await using server = await serve(["--data-dir", folder.path]);
  const { link } = await server.newRoom(SHORT_RACE);
  await using first = lightBotIn(link), _second = lightBotIn(link), waiting = botIn((await server.newRoom()).link);
  await Promise.all([server.event("roundStarted"), server.event("joined", 3)]);
  server.kill("SIGTERM");
  await server.event("stopping");
  assert.equal((await server.ask("/healthz")).status, 503);
  const refusal = { status: 409, body: { error: "the server is stopping" } };
  assert.deepEqual(await server.post(), refusal);
  assert.deepEqual(await person("Ada").ask(server, "POST", "/api/queue", { rules: "modern", name: "Ada" }), refusal);
  assert.match((await waiting.ended).errors[0], /the server is stopping/);

  assert.deepEqual([(await first.ended).status, (await server.ended).status], [0, 0]);
  assert.ok(JSON.parse(first.lines[0]).players.some(({ lines }: { lines: number }) => lines >= 4));
  await using restarted = await serve(["--data-dir", folder.path]);
  assert.deepEqual(await storedLines(restarted, [server.events("roundEnded")[0].game]), first.lines);
}

async function whenTerminatedTwice(): Promise<void> {
  await using server = await serve();
  const { link } = await server.newRoom({ mode: "ultra" });
  await using first = lightBotIn(link), _second = lightBotIn(link);
  await server.event("roundStarted");
  server.kill("SIGTERM");
  await server.event("stopping");
  await sleep(600);
  server.kill("SIGTERM");
  assert.equal((await server.ended).status, 0);
  assert.match((await first.ended).errors[0], /the server is stopping/);
}

async function withItsOwnBotsAndALockedFile(): Promise<void> {
  using folder = scratchFolder();
  await using server = await serve(["--data-dir", folder.path, "--max-bots", "2"]);
  using db = new DatabaseSync(join(folder.path, "server.sqlite"));
  db.exec("BEGIN IMMEDIATE");
  const link = readLink((await server.newRoom()).link)!;
  const sourceFor = () => assert.fail("it only watches");
  const host = runClient({ link, name: "Host", handling: DEFAULT_HANDLING, plays: true, sourceFor }, () => {});
  host.client.play(false);
  host.client.choose(readChoice({ ...SHORT_RACE, seats: 3 }));
  for (const strength of [5, 4, 3]) host.client.addBot(strength);
  assert.equal((await until("a refusal", () => host.client.takeRefusals()[0])).id, "tooManyBots");
  host.client.choose(readChoice(SHORT_RACE));
  host.client.ready(true);
  await server.event("roundStarted");
  assert.equal(await server.metric("windfall_bots"), 2);

  const { recording, game } = await until("a result", () => host.client.round?.result);
  host.leave();
  await host.ended;
  assert.ok(recording.result!.players.some(({ lines }) => lines >= 4));
  assert.equal(await server.metric("windfall_bots"), 0);
  assert.equal((await server.ask("/healthz")).status, 503);
  assert.equal((await storedLines(server, [game!])).length, 1);
  db.exec("ROLLBACK");
  await until("the round to be written", () => db.prepare("SELECT 1 FROM rounds WHERE id = ?").get(game));
  assert.equal((await server.ask("/healthz")).status, 200);
}

testOnLinux("rounds through a real server", async ({ step }) => {
  const running = Object.entries({
    "two bots agree with the server on every round, over a slow line that is cut": overABadLine,
    "a finished round outlives kill -9": whenKilled,
    "SIGTERM lets the round in play finish, and starts nothing new": whenTerminated,
    "a second signal does not wait": whenTerminatedTwice,
    "the server's own bots play, and a round waits for a locked file": withItsOwnBotsAndALockedFile,
  }).map(([name, run]) => ({ name, settled: Promise.allSettled([run()]) }));
  for (const { name, settled } of running) {
    await step(name, async () => {
      const [result] = await settled;
      if (result.status === "rejected") throw result.reason;
    });
  }
});
