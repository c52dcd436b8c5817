/** The bots' worker and commands, run for real. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { createPilot, type Thought } from "../../src/bots/pilot.ts";
import { selfPlay } from "../../src/bots/self_play.ts";
import { workerThinker } from "../../src/platform/desktop/bot_thinker.ts";
import { createWorkers } from "../../src/platform/desktop/workers/workers.ts";
import { readGame } from "../../src/record/read.ts";
import { startGame } from "../../src/match/run.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { step } from "../../src/sim/step.ts";

function windfall(...args: string[]) {
  const main = join(import.meta.dirname!, "../../main.ts");
  const { code, stdout, stderr } = new Deno.Command(Deno.execPath(), { args: ["run", "-qA", main, ...args] })
    .outputSync();
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}

Deno.test("two bots that share a worker play the same game as they do without it", async () => {
  let wake = () => {};
  const worker = workerThinker(createWorkers(), () => wake()), thoughts: Thought[] = [];
  for (const rules of ["fruit", "modern", "box"]) {
    const game = readGame({ mode: "versus", seed: 2, options: { rules } }), match = startGame(game);
    const pilots = [5, 4].map((strength, seat) => {
      return createPilot(game, seat, strength, (question) => thoughts[seat] = worker.think(question));
    });
    while (match.status === "playing" && match.players.every(({ pieces }) => pieces < 30)) {
      step(match, game.rules, pilots.flatMap((pilot) => pilot.inputs(match)));
      while (thoughts.some(({ plan }) => !plan)) await new Promise<void>((resolve) => wake = resolve);
    }
    worker.close();
    assert.equal(hashMatch(match), hashMatch(selfPlay(game, { strengths: [5, 4], pieces: 30 })));
  }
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
