/**
 * `deno task bench-server [--rooms N] [--minutes N]`: fills a real server with two-player rooms. Linux only. The task
 * gives this process so much heap that it never stops to collect it, as its own pauses would count as the server's.
 */
import { execFileSync } from "node:child_process";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { serve, WINDFALL } from "../tests/system/support/server.ts";
import { describeUpsets, fillRooms, percentile, SEED } from "./load_rooms.ts";

const MINUTE_MS = 60_000;

const { values } = parseArgs({
  args: Deno.args,
  options: { rooms: { type: "string", default: "50" }, minutes: { type: "string", default: "1" } },
});
const rooms = Number(values.rooms), minutes = Number(values.minutes);

const server = await serve(["--seed", `${SEED}`], ["taskset", "--cpu-list", "0", ...WINDFALL]);
execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", "1", `${Deno.pid}`]);

async function readCounters() {
  const seconds = await server.metric("process_cpu_seconds_total"), atSeconds = performance.now() / 1000;
  return { seconds, atSeconds, messages: await server.metric("windfall_messages_total") };
}

const load = await fillRooms(server, rooms), table = [];
for (let before = await readCounters(); table.length < minutes;) {
  const earlier = load.counts.slice();
  await sleep(MINUTE_MS);
  const thisMinute = load.counts.map((count, i) => count - earlier[i]);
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
console.log(`${rooms} rooms: 99% within ${percentile(load.counts, 0.99)} ms; ${describeUpsets(load)}`);
await server[Symbol.asyncDispose]();
Deno.exit();
