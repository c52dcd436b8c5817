import assert from "node:assert/strict";
import type { RoomSummary } from "../../src/net/room/api.ts";
import { MOST_ROOMS, readAnnouncement, writeAnnouncement } from "../../src/platform/network/announcement.ts";

const SENDER = { port: 7447, referer: { address: "192.168.1.5" } };

function roomOf(name: string): RoomSummary {
  const players = [{ name, connected: true }];
  return { code: "CFHJ2346", mode: "fruit", options: {}, seats: 2, state: "waiting", players, games: [] };
}

Deno.test("an announced room is read back, with a link to whoever sent it", () => {
  const txt = writeAnnouncement(true, [roomOf("Ann Lee")]);
  assert.deepEqual(readAnnouncement({ ...SENDER, txt, host: "elsewhere.example", addresses: ["10.0.0.1"] }), [
    { link: { address: "https://192.168.1.5:7447", code: "CFHJ2346" }, mode: "fruit", host: "Ann Lee" },
  ]);
});

Deno.test("a long name is cut between letters, to fit a record", () => {
  assert.equal(writeAnnouncement(false, [roomOf("🍎".repeat(64))]).CFHJ2346, `fruit ${"🍎".repeat(24)}`);
});

Deno.test("what is announced is not trusted", () => {
  const txt = { CFHJ2346: "fruit A" };
  const senseless = [
    SENDER,
    { ...SENDER, txt, port: 0 },
    { ...SENDER, txt, referer: { address: "evil.example/" } },
    { ...SENDER, txt: { "../x": "fruit A", CFHJ2346: "chess A", CFHJ2347: undefined } },
  ];
  assert.deepEqual(senseless.flatMap(readAnnouncement), []);

  const [{ host, link }] = readAnnouncement({
    ...SENDER,
    txt: { scheme: "file", CFHJ2346: "fruit \x1b\n".padEnd(250, "a") },
  });
  assert.deepEqual([host, link.address], [" ".padEnd(24, "a"), "http://192.168.1.5:7447"]);
  const codes = [..."CFHJKLMQRWXY"].map((letter) => [letter.repeat(8), "fruit A"]);
  assert.equal(readAnnouncement({ ...SENDER, txt: Object.fromEntries(codes) }).length, MOST_ROOMS);
});
