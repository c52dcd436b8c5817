/** A client that starts again with nothing but its secret, as a reloaded page does. */
import assert from "node:assert/strict";
import { botOf, pretendRoom } from "../support/pretend_room.ts";
import { endingOf, joinInTurn, playing, refusalsOf, tapping } from "./support.ts";

Deno.test("in mid-round it gets its seat and its board back, and plays on", () => {
  const before = { pingMs: 80, sourceFor: tapping([500, "hard"]) };
  const { network, visitors, join, room, finish } = playing({}, [before, { sourceFor: botOf(1) }]);
  network.run(20_000);
  const [old] = visitors;
  old.line.cut(1e9);
  network.run(2000);
  visitors[0] = join({ secret: old.client.secret, sourceFor: tapping([25_000, "left"], [30_000, "resign"]) });
  const { recording } = finish(), { client } = visitors[0];
  assert.deepEqual([client.me, client.round!.seat, refusalsOf(visitors[0])], [old.client.me, 0, []]);
  const presses = recording.inputs.filter(({ seat, down }) => seat === 0 && down).map(({ ms }) => ms);
  assert.deepEqual([presses, room.summary().players.length], [[500, 25_000, 30_000], 2]);
});

Deno.test("in the countdown, or once its board is out, it still sees the round to its result", () => {
  for (const afterMs of [1000, 6000]) {
    const pretend = pretendRoom({ mode: "versus", options: { rounds: 1 }, seats: 3 });
    const sources = [1000, 9000, 20_000].map((ms) => ({ sourceFor: tapping([ms, "resign"]) }));
    const visitors = joinInTurn(pretend, sources);
    for (const { client } of visitors) client.ready(true);
    pretend.network.run(afterMs);
    const again = pretend.join({ ...sources[0], secret: visitors[0].client.secret });
    pretend.network.run(15_000);
    assert.deepEqual([endingOf(visitors[0]), refusalsOf(again)], ["replaced", []]);
    assert.deepEqual(again.rounds.map(({ seat, result }) => [seat, result!.places]), [[0, [3, 2, 1]]]);
  }
});

Deno.test("with a secret that the room does not know, it is a newcomer", () => {
  const [first, second] = joinInTurn(pretendRoom(), [{}, { secret: "stale" }]);
  assert.deepEqual([endingOf(first), second.client.lobby!.members.length], ["up", 2]);
});
