import assert from "node:assert/strict";
import type { JournalledRoom } from "../../src/net/room/journal.ts";
import { assertAllAgree } from "../support/agreement.ts";
import { botOf, type PretendRoom, pretendRoom } from "../support/pretend_room.ts";
import { endingOf, joinInTurn, refusalsOf, tapping } from "./support.ts";

const journalOf = ({ room }: PretendRoom) => (room as JournalledRoom).journal;

Deno.test("a round with garbage, a watcher and the room's own bot goes on through three rebuilds", () => {
  const pretend = pretendRoom({ options: { rules: "modern", rounds: 1 }, seats: 3 }, 3, {}, { journalled: true });
  const visitors = joinInTurn(pretend, [{ sourceFor: botOf(3) }, { sourceFor: botOf(3) }, { plays: false }]);
  visitors[0].client.addBot(3);
  for (const { client } of visitors) client.ready(true);
  for (const downMs of [0, 2500, 9000]) {
    pretend.network.run(7000);
    assert.ok(pretend.room.isInRound);
    pretend.rebuild(downMs);
  }
  pretend.network.run(3000);
  visitors[0].client.leave();
  pretend.network.runUntil(() => visitors[1].rounds.length > 0 && visitors[2].rounds.length > 0);
  assertAllAgree(pretend, visitors);
  assert.deepEqual(visitors.flatMap(refusalsOf), []);
  assert.deepEqual([pretend.stored.length, pretend.log.filter(({ kind }) => kind === "roundStarted").length], [1, 1]);
  assert.ok(pretend.stored[0].recording.online!.arrivals.length > 0);
  assert.ok(pretend.stored[0].recording.inputs.some(({ seat, ms }) => seat === 2 && ms > 30_000));
});

Deno.test("between rounds the journal starts again, and still holds the seats, the host and the wins", () => {
  const pretend = pretendRoom({ options: { rounds: 2 } }, 1, {}, { journalled: true }), { network } = pretend;
  const visitors = joinInTurn(pretend, [{}, { sourceFor: tapping([20_000, "resign"]) }]);
  network.run(600_000);
  assert.ok(journalOf(pretend).length <= 100);
  for (const { client } of visitors) client.ready(true);
  network.runUntil(() => pretend.stored.length === 1);
  assert.equal(journalOf(pretend).length, 1);
  // The result is still on its way, and is lost with the server.
  for (const { line } of visitors) line.cut(100);
  pretend.rebuild(1000);
  network.runUntil(() => visitors.every(({ rounds }) => rounds.length === 2));
  assertAllAgree(pretend, visitors);
  assert.deepEqual(visitors.map(endingOf), ["up", "up"]);
  assert.deepEqual(visitors[0].client.lobby!.members.map(({ host, wins }) => [host, wins]), [[true, 2], [false, 0]]);
  assert.deepEqual(pretend.room.summary().games, ["0", "1"]);
});
