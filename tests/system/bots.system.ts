/** The bots' worker and commands, run for real. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "../../src/bots/bot.ts";
import { createPilot } from "../../src/bots/driving/pilot.ts";
import { selfPlay } from "../../src/match/self_play.ts";
import { createTimeline } from "../../src/match/timeline.ts";
import { threadedBot, threadedBots } from "../../src/platform/desktop/threaded_bot.ts";
import { createWorkers, type Workers } from "../../src/platform/desktop/workers/workers.ts";
import { createBotPool } from "../../src/platform/server/bot_pool.ts";
import { readGame } from "../../src/record/read.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { fly } from "../bots/flight.ts";

function windfall(...args: string[]) {
  const main = join(import.meta.dirname!, "../../main.ts");
  const { code, stdout, stderr } = new Deno.Command(Deno.execPath(), { args: ["run", "-qA", main, ...args] })
    .outputSync();
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}

/** Plays a tick at a time, waiting for the answers of the seats in `awaited`, until one has locked `pieces`. */
async function playInThreads(file: unknown, workers: Workers, bots: Bot[], awaited: number[], pieces: number) {
  const game = readGame(file), timeline = createTimeline(game), causes: string[] = [], asked = bots.map(() => 0);
  const sources = bots.map((bot, seat) => {
    const { tell } = bot;
    bot.tell = (message) => (message.kind === "suggest" && (asked[seat] = message.id), tell(message));
    return createPilot(game, { seat, strength: 5 - seat, bot, onForfeit: (_, cause) => causes.push(cause) });
  });
  const hasAnswered = (seat: number) => {
    const { reply } = bots[seat];
    return asked[seat] === 0 || reply?.kind === "error" || reply?.id === asked[seat];
  };
  while (timeline.match.status === "playing" && timeline.match.players.every((player) => player.pieces < pieces)) {
    timeline.play(timeline.dueMs(sources), { sources });
    while (workers.deliver(), !awaited.every(hasAnswered)) await sleep(1);
  }
  for (const bot of bots) bot.quit();
  return { game, match: timeline.match, causes };
}

Deno.test("bots in threads play the same games as they do without them, and hand their threads on", async () => {
  const workers = createWorkers(), links: { close(): void }[] = [];
  const newBot = threadedBots({
    ...workers,
    start: (...args) => (links.push(workers.start(...args)), links.at(-1) as never),
  });
  for (const rules of ["fruit", "modern", "box", "modern"]) {
    const file = { mode: "versus", seed: 2, options: { rules } };
    const { game, match } = await playInThreads(file, workers, [newBot(), newBot()], [0, 1], 30);
    assert.equal(hashMatch(match), hashMatch(selfPlay(game, { strengths: [5, 4], pieces: 30 }).match));
  }
  let playing = [newBot(), newBot()];
  for (let restarts = 0; restarts < 3; restarts++) {
    await sleep(0);
    const last = playing;
    playing = [newBot(), newBot()];
    for (const bot of last) bot.quit();
  }
  for (const bot of playing) bot.quit();
  assert.equal(links.length, 2);

  const [start, suggest] = fly({ mode: "marathon" }, 1).told;
  const broken = newBot();
  broken.tell(suggest);
  while (workers.deliver(), !broken.reply) await sleep(1);
  broken.quit();
  const next = newBot();
  for (const message of [start, suggest]) next.tell(message);
  while (workers.deliver(), !next.reply) await sleep(1);
  assert.equal(next.reply.kind, "suggestion", "the thread of a bot that threw is not handed on");
  for (const link of links) link.close();
});

Deno.test("a bot that is stuck in thought holds up no other, and one that throws forfeits its seat", async () => {
  const [stuck, broken] = ["stuck", "broken"].map((name) => new URL(`./support/${name}_bot.ts`, import.meta.url));
  const file = { mode: "versus", players: [{}, {}, {}] };
  const workers = createWorkers(), bots = [undefined, stuck, broken].map((url) => threadedBot(workers, url));
  const { match, causes } = await playInThreads(file, workers, bots, [0, 2], 10);
  assert.deepEqual(match.players.map(({ pieces, outcome }) => [pieces, outcome]), [[10, null], [0, null], [
    0,
    "resigned",
  ]]);
  assert.match(causes.join(), /out of its mind/);
});

Deno.test("a bot that throws in a server's thread takes none of the others with it", async () => {
  const [start, suggest] = fly({ mode: "marathon" }, 1).told;
  const pool = createBotPool(), bots = [pool.newBot(), pool.newBot()];
  bots[0].tell(start);
  for (const bot of bots) bot.tell(suggest);
  while (!bots.every(({ reply }) => reply)) await sleep(1);
  pool.close();
  assert.deepEqual(bots.map(({ reply }) => reply!.kind), ["suggestion", "error"]);
});

Deno.test("bot --seats plays a match of that many, with places, and its recording verifies", () => {
  const folder = Deno.makeTempDirSync(), path = join(folder, "match.json");
  const { out } = windfall("bot", "--mode", "versus", "--seats", "5", "--strength", "1", "--record", path);
  const { places, winner, players } = JSON.parse(out);
  assert.deepEqual([places.toSorted(), places[winner], players.length], [[1, 2, 3, 4, 5], 1, 5]);
  assert.equal(windfall("verify", path).code, 0);
  Deno.removeSync(folder, { recursive: true });
});

Deno.test("bot prints a line a game, shows no progress off a terminal, and records what run plays back", () => {
  const folder = Deno.makeTempDirSync(), path = join(folder, "games.json");
  for (const games of [1, 3]) {
    const played = windfall("bot", "--mode", "fruit", "--games", `${games}`, "--pieces", "800", "--record", path);
    const states = played.out.trim().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual([played.code, played.err], [0, ""]);
    assert.deepEqual(states.map(({ players }) => players[0].pieces), Array(games).fill(800));
    assert.equal(new Set(states.map(({ hash }) => hash)).size, games);
    assert.equal(windfall("run", path).out, played.out);
  }
  Deno.removeSync(folder, { recursive: true });
});

Deno.test("perft prints a bare count", () => {
  assert.deepEqual(windfall("perft", "iol"), { code: 0, out: "5266\n", err: "" });
});

Deno.test("bot and perft refuse bad input in one line, before any game starts", () => {
  const endless = ["bot", "--mode", "classic"];
  const refusals: [string[], RegExp][] = [
    [["bot"], /--mode is missing/],
    [[...endless, "--strength", "6"], /--strength: .* 1 to 5/],
    [[...endless, "--seats", "9"], /--seats: .* 2 to 8/],
    [[...endless, "--games", "0"], /--games/],
    [[...endless, "--pieces", "many"], /--pieces/],
    [[...endless, "--record", join(import.meta.dirname!, "no such folder", "game.json")], /cannot be written/],
    [["perft", "IOLJSZTI"], /QUEUE: must be 1 to 7/],
  ];
  for (const [args, message] of refusals) {
    const { code, out, err } = windfall(...args);
    assert.deepEqual([code, out, err.trim().split("\n").length], [2, "", 1]);
    assert.match(err, message);
  }
});
