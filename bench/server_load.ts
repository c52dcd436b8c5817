/** `deno task bench-server [--rooms N] [--minutes N]`: fills a real server with two-player rooms. Linux only. */
import { execFileSync } from "node:child_process";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { serve, WINDFALL } from "../tests/system/support/server.ts";
import { playIn } from "./load_player.ts";
import { scriptsFor } from "./load_script.ts";

const SEED = 2;
const GAMES = ["classic", "fruit", "modern", "box"].map((rules) => {
  const choice = { mode: "versus", options: { rules } };
  return { choice, scripts: scriptsFor(choice, SEED) };
});
const RAMP_MS = 20_000, SETTLE_MS = 5000, MINUTE_MS = 60_000;
/** Relay times are counted in tenths of a millisecond, up to ten seconds. */
const BUCKETS_A_MS = 10, BUCKETS = 100_000;

const { values } = parseArgs({
  args: Deno.args,
  options: { rooms: { type: "string", default: "50" }, minutes: { type: "string", default: "1" } },
});
const rooms = Number(values.rooms), minutes = Number(values.minutes);

function percentile(counts: Uint32Array, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count);
  return counts.findIndex((count) => (left -= count) <= 0) / BUCKETS_A_MS;
}

const server = await serve(["--seed", `${SEED}`], ["taskset", "--cpu-list", "0", ...WINDFALL]);
execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", "1", `${Deno.pid}`]);
const thisMinute = new Uint32Array(BUCKETS), wholeRun = new Uint32Array(BUCKETS);
let upsets = 0;

function relayed(ms: number): void {
  const bucket = Math.min(BUCKETS - 1, Math.ceil(ms * BUCKETS_A_MS));
  thisMinute[bucket]++;
  wholeRun[bucket]++;
}

async function readCounters() {
  const seconds = await server.metric("process_cpu_seconds_total"), atSeconds = performance.now() / 1000;
  return { seconds, atSeconds, messages: await server.metric("windfall_messages_total") };
}

const codes: string[] = [];
while (codes.length < rooms) {
  codes.push((await server.newRoom(GAMES[codes.length % GAMES.length].choice)).code);
}
const players: ReturnType<typeof playIn>[] = [];
codes.forEach((code, i) => {
  const watch = { sentMs: new Map(), relayed, upset: () => upsets++ };
  const join = () => players.push(playIn({ address: server.address, code }, GAMES[i % GAMES.length].scripts, watch));
  for (const _seat of [0, 1]) setTimeout(join, RAMP_MS * i / rooms);
});
(async () => {
  for (;; await sleep(1)) {
    const nowMs = performance.now();
    for (const runIfDue of players) runIfDue(nowMs);
  }
})();
await sleep(RAMP_MS + SETTLE_MS);
wholeRun.fill(0);

const table = [];
for (let before = await readCounters(); table.length < minutes;) {
  thisMinute.fill(0);
  await sleep(MINUTE_MS);
  const after = await readCounters(), seconds = after.atSeconds - before.atSeconds;
  table.push({
    "messages/s": Math.round((after.messages - before.messages) / seconds),
    "median ms": percentile(thisMinute, 0.5),
    "99% ms": percentile(thisMinute, 0.99),
    "% of a core": Math.round(100 * (after.seconds - before.seconds) / seconds),
    "MiB": Math.round(await server.metric("process_resident_memory_bytes") / 2 ** 20),
    "rounds": server.events("roundEnded").length,
    "load": Number(loadavg()[0].toFixed(1)),
  });
  before = after;
}
console.table(table);
console.log(`${rooms} rooms: 99% within ${percentile(wholeRun, 0.99)} ms; ${upsets} lines or boards lost`);
await server[Symbol.asyncDispose]();
Deno.exit();
