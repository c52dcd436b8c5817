import assert from "node:assert/strict";
import sample from "../formats/2/online-round.json" with { type: "json" };
import { runGame } from "../../src/match/run.ts";
import { stateLine } from "../../src/match/state_line.ts";
import { createTimeline } from "../../src/match/timeline.ts";
import { differences } from "../../src/match/verify.ts";
import { readGame } from "../../src/record/read.ts";
import { recording, writeGame } from "../../src/record/write.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { RECORDED_GAMES } from "../support/recorded_games.ts";

Deno.test("the sample of format 2 reaches its hash and places, and is written back as it was", () => {
  const game = readGame(sample);
  assert.deepEqual(differences(game, game.result!), []);
  assert.deepEqual(stateLine(game, runGame(game)).places, [2, 3, 1]);
  assert.deepEqual(JSON.parse(writeGame(game)), sample);
});

Deno.test("an online round can be sought through, and recorded part of the way", () => {
  const game = readGame(sample), timeline = createTimeline(game);
  for (const ms of [20_000, 5078, 5079, 12_000]) {
    timeline.seek(ms);
    const everyTick = createTimeline(game, { skipsIdle: false });
    everyTick.play(ms);
    assert.equal(hashMatch(timeline.match), hashMatch(everyTick.match));
  }
  const part = readGame(JSON.parse(writeGame(recording(game, timeline.inputs, timeline.match))));
  assert.equal(part.online!.arrivals.length, 5);
  assert.deepEqual(differences(part, part.result!), []);
});

Deno.test("online, garbage comes only as recorded, and never straight from a clear", () => {
  const players = [{ board: ["....######"], queue: [{ shape: "I", at: [2, 10] }], inputs: [[1, "hard"]] }, {}];
  const file = { format: 2, mode: "versus", players, online: { names: ["A", "B"], garbage: [[900, 0, 1, 3]] } };
  const seen: unknown[] = [];
  runGame(readGame({ ...file, until: 1000 }), (event) => {
    if ("rows" in event && event.kind !== "drop") seen.push([event.ms, event.seat, event.kind, event.rows]);
  });
  assert.deepEqual(seen, [[201, 0, "launch", 1], [900, 0, "attack", 3], [900, 1, "garbage", 3]]);
});

Deno.test("local games are still written in format 1", () => {
  for (const { game } of RECORDED_GAMES) assert.equal(JSON.parse(writeGame(game)).format, 1);
});
