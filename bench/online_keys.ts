/** Key to pixel in versus: on one machine, and online over a round trip of 200 ms. The two take turns. Linux only. */
import { setTimeout as sleep } from "node:timers/promises";
import { badLine } from "../tests/system/support/bad_line.ts";
import { type Desktop, openDesktop } from "../tests/system/support/desktop.ts";
import { openGame } from "../tests/system/support/game_window.ts";
import { botIn, serve } from "../tests/system/support/server.ts";
import { keyToPixelMs } from "./key_to_pixel.ts";

const TURNS = 3;
const ONE_WAY_MS = 100;

/** The arrows steer the right-hand board in both games. */
function timeRightBoard(desktop: Desktop, id: string): Promise<number> {
  const { x, y, height } = desktop.place(id);
  return keyToPixelMs(desktop, { x: x + 430, y, width: 240, height: height - 40 });
}

async function local(): Promise<number> {
  await using desktop = await openDesktop();
  return await timeRightBoard(desktop, (await openGame(desktop, "--mode", "versus")).id);
}

async function online(): Promise<number> {
  await using server = await serve(), desktop = await openDesktop();
  using line = await badLine(server.address, ONE_WAY_MS);
  const { link } = await server.newRoom();
  await using _rival = botIn(link, "--strength", "1");
  await server.event("joined");
  const { id } = await openGame(desktop, "join", link.replace(server.address, line.address));
  await sleep(2000);
  desktop.xdotool("key", "Return");
  await server.event("roundStarted");
  await sleep(3500);
  return await timeRightBoard(desktop, id);
}

const times = { local: [] as number[], online: [] as number[] };
for (let turn = 0; turn < TURNS; turn++) {
  times.local.push(await local());
  times.online.push(await online());
}
const [alone, apart] = [times.local, times.online].map((ms) => ms.sort((a, b) => a - b)[TURNS >> 1]);
console.table({
  "key to pixel, ms": { local: alone.toFixed(1), online: apart.toFixed(1), ratio: (apart / alone).toFixed(2) },
});
