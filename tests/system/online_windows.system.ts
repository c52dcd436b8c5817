/** Real windows, real keys and a real server, all on loopback. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { differences } from "../../src/match/verify.ts";
import { readGame } from "../../src/record/read.ts";
import { openDesktop, until } from "./support/desktop.ts";
import { openGame, pressesOf } from "./support/game_window.ts";
import { serve } from "./support/server.ts";

Deno.test("one window hosts on a server, another joins by the link, and all three agree on the round", async () => {
  await using server = await serve();
  await using left = await openDesktop(), right = await openDesktop();
  const ann = await openGame(left, "host", "--server", server.address, "--set", "rounds=1", "--name", "Ann");
  const link = await ann.firstLine(), code = link.split("/r/")[1];
  await server.event("joined");
  const ben = await openGame(right, "join", link.toLowerCase(), "--name", "Ben");
  await server.event("joined", 2);
  // Return does nothing until the lobby is up.
  await Promise.all([ann.catchUp(), ben.catchUp()]);
  for (const desktop of [left, right]) desktop.xdotool("key", "Return");
  await server.event("roundStarted");
  await sleep(3500);
  left.xdotool("key", "Left", "x");
  await ben.finish();
  await until("the winner's copy", ann.stored);

  const { players, games: [id] } = (await server.ask(`/api/rooms/${code}`)).body;
  const refereed = readGame((await server.ask(`/api/games/${id}`)).body), kept = [await ann.quit(), await ben.quit()];
  assert.deepEqual(players.map(({ name }: { name: string }) => name), ["Ann", "Ben"]);
  assert.deepEqual(differences(refereed, refereed.result!), []);
  for (const { state } of kept) assert.deepEqual([state.hash, state.places], [refereed.result!.hash, [1, 2]]);
  assert.deepEqual(pressesOf(kept[1].events.filter(({ seat }) => seat === 0)), ["left", "cw"]);
});

/** Empty if the file has been closed since it was listed. */
function targetOf(descriptor: string): string {
  try {
    return Deno.readLinkSync(descriptor);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return "";
    throw error;
  }
}

/** The inodes of the TCP and UDP sockets that a process group has open. */
function networkSockets(pids: string[]): string[] {
  const tables = ["tcp", "tcp6", "udp", "udp6"].map((name) => Deno.readTextFileSync(`/proc/net/${name}`)).join("\n");
  const inodes = new Set(tables.split("\n").map((line) => line.trim().split(/\s+/)[9]));
  return pids.flatMap((pid) => [...Deno.readDirSync(`/proc/${pid}/fd`)].map(({ name }) => `/proc/${pid}/fd/${name}`))
    .flatMap((path) => targetOf(path).match(/^socket:\[(\d+)\]/)?.[1] ?? []).filter((inode) => inodes.has(inode));
}

Deno.test("the game has no network socket in its menus or in a game against a bot, though it has one in a room", async () => {
  await using server = await serve();
  await using desktop = await openDesktop();
  const socketsOf = ({ pid }: Deno.ChildProcess) => networkSockets(desktop.run("pgrep", "-g", String(pid)).split("\n"));
  const alone = await openGame(desktop);
  const seen = socketsOf(alone.child);
  desktop.xdotool("key", "--delay", "80", ..."Down Return Up Right Down Down Down Right Return".split(" "));
  await until("the bot's first piece", () => alone.stored()?.state.players[1].pieces);
  assert.deepEqual([...seen, ...socketsOf(alone.child)], []);
  await alone.quit();

  const watcher = await openGame(desktop, "watch", (await server.newRoom()).link);
  await server.event("joined");
  assert.equal(socketsOf(watcher.child).length, 1);
});
