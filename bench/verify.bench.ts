/** Reading and verifying a recording, and one ten times as long. */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Game } from "../src/record/game.ts";
import { readGames } from "../src/record/read.ts";
import { differences } from "../src/match/verify.ts";
import { writeGame } from "../src/record/write.ts";
import { HOUR_MS, longGame } from "./long_game.ts";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function verified(bytes: Uint8Array): Game {
  const [game] = readGames(bytes), found = differences(game, game.result!);
  if (found.length > 0) throw new Error(found.join("; "));
  return game;
}

function liveBytes(): number {
  collectGarbage();
  return Deno.memoryUsage().heapUsed;
}

/** The game is all that verifying holds on to: a match does not grow as it runs. */
function heldMebibytes(bytes: Uint8Array): string {
  const held = [verified(bytes)], withGame = liveBytes();
  held.pop();
  return ((withGame - liveBytes()) / 2 ** 20).toFixed(2);
}

for (const lengthMs of [HOUR_MS / 10, HOUR_MS]) {
  const bytes = new TextEncoder().encode(writeGame(longGame(lengthMs)));
  // A benchmark reports only time, so the memory goes in its name.
  const name = `${lengthMs / 60_000} minutes, holding ${heldMebibytes(bytes)} MiB`;
  Deno.bench(name, { group: "verifying", baseline: lengthMs < HOUR_MS, n: 5, warmup: 1 }, () => void verified(bytes));
}
