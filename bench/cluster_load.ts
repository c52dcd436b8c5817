/**
 * `deno task bench-cluster [--rooms N]`: what a player costs each part of a cluster. One node holds every room and the
 * players come in by another, as nearly all do when there are many. Linux only.
 */
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { openPostgres } from "../src/platform/server/store/postgres.ts";
import { serve } from "../tests/system/support/server.ts";
import { startPostgres, startRedis } from "../tests/system/support/stores.ts";
import { describeUpsets, fillRooms, percentile, SEED } from "./load_rooms.ts";

const SECONDS = 120, TICKS_A_SECOND = 100;

const { values } = parseArgs({ args: Deno.args, options: { rooms: { type: "string", default: "150" } } });
const rooms = Number(values.rooms), players = 2 * rooms;

/** Of a process and its children, living or not. */
function usageOf(pid: number): { seconds: number; kibibytes: number } {
  const family = execFileSync("ps", ["-o", "pid=", "--pid", `${pid}`, "--ppid", `${pid}`], { encoding: "utf8" });
  const usage = { seconds: 0, kibibytes: 0 };
  for (const member of family.trim().split(/\s+/)) {
    const fields = Deno.readTextFileSync(`/proc/${member}/stat`).split(") ")[1].split(" ");
    usage.seconds += fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND;
    usage.kibibytes += Number(Deno.readTextFileSync(`/proc/${member}/status`).match(/RssAnon:\s+(\d+)/)![1]);
  }
  return usage;
}

async function measure(): Promise<void> {
  await using postgres = await startPostgres(), redis = await startRedis();
  const database = await postgres.newDatabase();
  const flags = ["--seed", `${SEED}`, "--database", database, "--cluster", redis.url];
  await using holder = await serve(flags), door = await serve(flags);
  const pids = { holder: holder.child.pid!, door: door.child.pid!, Redis: redis.pid(), PostgreSQL: postgres.pid() };
  const read = () => Object.values(pids).map(usageOf);

  const empty = read(), load = await fillRooms(holder, rooms, door.address);
  const before = read(), roundsBefore = holder.events("roundEnded").length;
  await sleep(SECONDS * 1000);
  const after = read(), rounds = holder.events("roundEnded").length - roundsBefore;
  console.table(Object.fromEntries(
    Object.keys(pids).map((part, i) => [part, {
      "processor ms a second, a player": Number(
        (1000 * (after[i].seconds - before[i].seconds) / SECONDS / players).toFixed(4),
      ),
      "KiB a player": Math.round((after[i].kibibytes - empty[i].kibibytes) / players),
    }]),
  ));

  const db = await openPostgres(database);
  const [{ bytes }] = await db.rows("SELECT pg_total_relation_size('rounds') / count(*) AS bytes FROM rounds");
  console.log(`${players} players finished ${rounds} rounds in ${SECONDS} s, each stored in ${bytes} bytes`);
  const [median, most] = [0.5, 0.99].map((share) => percentile(load.counts, share));
  console.log(`relay: median ${median} ms, 99% within ${most} ms; ${describeUpsets(load)}`);
  await db.close();
}

await measure();
Deno.exit();
