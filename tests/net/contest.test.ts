import assert from "node:assert/strict";
import { assertAllAgree } from "../support/agreement.ts";
import { botOf, pretendRoom } from "../support/pretend_room.ts";
import { endingOf, joinInTurn, refusalsOf, tapping } from "./support.ts";

const ADA = { ticket: "Ada's ticket", player: "ada", name: "Ada" };
const BEN = { ticket: "Ben's ticket", player: "ben", name: "Ben" };

function contestRoom(choice: object, entrants: typeof ADA[], fixed = {}) {
  const contest = { leaderboard: "any", entrants, ...fixed };
  return pretendRoom({ ...choice, seats: entrants.length }, 1, {}, { contest });
}

Deno.test("a ranked run has one seat, and each try has a new seed from the room", () => {
  const pretend = contestRoom({ mode: "sprint", options: { goal: 4 } }, [ADA]), { network, stored } = pretend;
  const [ada] = joinInTurn(pretend, [{ secret: ADA.ticket, name: "Not Ada", sourceFor: botOf(5) }]);
  for (const tries of [1, 2]) {
    ada.client.ready(true);
    network.runUntil(() => ada.rounds.length === tries);
  }
  assertAllAgree(pretend, [ada]);
  assert.deepEqual(stored[0].players, [{ name: "Ada", player: "ada", bot: false, place: 1 }]);
  assert.equal(stored[0].match.players[0].outcome, "won");
  assert.notEqual(stored[0].recording.seed, stored[1].recording.seed);
});

Deno.test("a daily run has the contest's seed and time limit", () => {
  const pretend = contestRoom({ mode: "classic" }, [ADA], { seed: 77, timeLimit: 4000 });
  const [ada] = joinInTurn(pretend, [{ secret: ADA.ticket }]);
  ada.client.ready(true);
  pretend.network.runUntil(() => ada.rounds.length > 0);
  assertAllAgree(pretend, [ada]);
  assert.deepEqual([pretend.stored[0].recording.seed, pretend.stored[0].match.ms], [77, 4000]);
});

Deno.test("without a ticket one can only watch, and nobody is host", () => {
  const pretend = contestRoom({}, [ADA, BEN]);
  const [stranger, ada] = joinInTurn(pretend, [{ secret: "a guess" }, { secret: ADA.ticket }]);
  stranger.client.play(true);
  ada.client.addBot(1);
  ada.client.choose({ mode: "ultra", options: {}, seats: 2 });
  pretend.network.run(500);
  assert.deepEqual([refusalsOf(stranger), refusalsOf(ada)], [["noFreeSeat"], ["hostOnly"]]);
  assert.deepEqual(pretend.room.summary().players.map(({ name }) => name), ["Ada"]);
});

Deno.test("one ticket cannot fill both seats", () => {
  const pretend = contestRoom({}, [ADA, BEN]);
  const twins = joinInTurn(pretend, [{ secret: ADA.ticket }, { secret: ADA.ticket }]);
  pretend.network.run(500);
  assert.deepEqual(twins.map(endingOf), ["replaced", "up"]);
  assert.equal(pretend.room.summary().players.length, 1);
});

Deno.test("walking out of a quick match loses the round, and its empty room soon closes", () => {
  const pretend = contestRoom({}, [ADA, BEN]), { network } = pretend;
  const [ada, ben] = joinInTurn(pretend, [{ secret: ADA.ticket }, { secret: BEN.ticket, sourceFor: tapping() }]);
  for (const { client } of [ada, ben]) client.ready(true);
  network.run(5000);
  ada.client.leave();
  network.runUntil(() => ben.rounds.length > 0);
  assert.deepEqual(pretend.stored[0].players.map(({ player, place }) => [player, place]), [["ada", 2], ["ben", 1]]);
  ben.client.leave();
  network.runUntil(() => pretend.room.over, 21_000);
});
