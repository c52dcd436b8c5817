/** A node's hold on a room, with a Redis that answers as it is told to. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { readChoice } from "../../src/net/choice.ts";
import type { RoomNeeds } from "../../src/net/room/api.ts";
import { firstLineOf } from "../../src/net/room/journal.ts";
import { emptyRoom } from "../../src/net/room/room.ts";
import { EMPTY_ROOM_MS } from "../../src/net/timing.ts";
import type { Redis } from "../../src/platform/server/cluster/redis.ts";
import { holdInCluster } from "../../src/platform/server/cluster/tenure.ts";
import { openLiveRoom } from "../../src/platform/server/live_room.ts";

const FIRST_LINE = firstLineOf(emptyRoom({ id: "room", code: "CCCCCCCC", choice: readChoice({}) }, 0));

function holding(entries: object[] = [], nowMs = 0) {
  const state = { answer: "written", hasJustWoken: false, writes: 0 }, heard: string[] = [], ends: string[] = [];
  const redis = {
    run: () => (state.writes++, Promise.resolve(state.answer)),
    isAway: () => state.answer === "away",
    hasJustWoken: () => state.hasJustWoken,
  } as unknown as Redis;
  const journal = [FIRST_LINE, ...entries.map((entry) => JSON.stringify(entry))];
  const tenure = holdInCluster(redis, { code: "", holder: "", journal, nowMs, handedIn() {}, released() {} });
  const opening = openLiveRoom(tenure, { log() {} } as unknown as RoomNeeds, (how) => ends.push(how));
  const wire = { send: (text: string) => heard.push(JSON.parse(text).kind), close: (why: string) => heard.push(why) };
  return { state, heard, ends, tenure, opening, wire };
}

Deno.test("a node speaks while Redis is away, unless it has just woken and may have lost the room", async () => {
  for (const [hasJustWoken, words] of [[false, ["farewell", "badMessage"]], [true, []]] as const) {
    const { state, heard, ends, tenure, opening, wire } = holding(), room = await opening;
    Object.assign(state, { answer: "away", hasJustWoken });
    room.attach(wire).receive("nonsense");
    await sleep(0);
    assert.deepEqual(heard, words);
    state.answer = "lost";
    tenure.rewrite();
    await sleep(0);
    assert.deepEqual([heard, ends], [[...words, "moved"], ["lost"]]);
  }
});

Deno.test("a room that turns out to be lost as it ends still hangs up", async () => {
  const { state, heard, opening, wire } = holding(), room = await opening;
  state.answer = "lost";
  room.attach(wire);
  room.close();
  await sleep(0);
  assert.deepEqual(heard, ["moved"]);
});

Deno.test("a rebuilt room that is over does not end before its holder has it", async () => {
  const { ends, opening } = holding([{ ms: 0, call: "attach", wire: 1 }], EMPTY_ROOM_MS);
  await opening;
  assert.deepEqual(ends, []);
  await sleep(1);
  assert.deepEqual(ends, ["over"]);
});

Deno.test("a long journal lets all else run while it is replayed, and is not written over meanwhile", async () => {
  const { state, tenure, opening } = holding(Array(2000).fill({ ms: 0, call: "advance" }));
  assert.equal(await Promise.race([opening, sleep(0, "a timer")]), "a timer");
  tenure.rewrite();
  assert.equal(state.writes, 0);
  (await opening).close();
});
