/** A PostgreSQL and a Redis of a test's own, on loopback, each with a password. */
import { execFileSync, spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { globSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import process from "node:process";
import { until } from "./desktop.ts";
import { scratchFolder } from "./server.ts";

export const PASSWORD = "not-for-the-log";
/** PostgreSQL will not run as root. */
const AS_USER = process.getuid?.() === 0 ? ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] : [];

/** Below those that the system hands out, which another test could be given while a store is not listening. */
const PORTS = { first: 21_000, last: 32_767 };

/** A TCP port that stays this test file's own. Holding the UDP port of that number tells other files so. */
export async function freePort(): Promise<number> {
  for (let port = PORTS.first; port <= PORTS.last; port++) {
    // Deno heeds `unref` only before the socket is bound, and would otherwise never exit.
    const claim = createSocket("udp4").unref(), server = createServer();
    try {
      await once(claim.bind(port, "127.0.0.1"), "listening");
      await once(server.listen(port, "127.0.0.1"), "listening");
      await once(server.close(), "close");
      return port;
    } catch (error) {
      claim.close();
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
  throw new Error(`no port is free from ${PORTS.first} to ${PORTS.last}`);
}

/** A program that can be stopped and started again. */
async function service([program, ...args]: string[], ready: RegExp, stopSignal: Deno.Signal) {
  let pid = 0, ended: Promise<unknown> | undefined;

  async function start() {
    const child = spawn(program, args, { cwd: "/" });
    let said = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (bytes) => said += bytes);
    [pid, ended] = [child.pid!, once(child, "close")];
    await until(`${program} to start`, () => {
      if (child.exitCode !== null) throw new Error(said);
      return ready.test(said);
    });
  }

  async function stop() {
    if (!ended) return;
    Deno.kill(pid, stopSignal);
    await ended;
    ended = undefined;
  }

  await start();
  return { start, stop, pid: () => pid };
}

export async function startRedis(...more: string[]) {
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", PASSWORD];
  const redis = await service(["redis-server", ...flags, ...more], /Ready to accept/, "SIGKILL");
  return { ...redis, url: `redis://:${PASSWORD}@127.0.0.1:${port}`, [Symbol.asyncDispose]: redis.stop };
}

export async function startPostgres() {
  const folder = scratchFolder(), data = join(folder.path, "data"), port = await freePort();
  // Debian keeps them off the PATH.
  const program = (name: string) => [...AS_USER, globSync(`/usr/lib/postgresql/*/bin/${name}`).at(-1) ?? name];
  Deno.chmodSync(folder.path, 0o777);
  Deno.writeTextFileSync(join(folder.path, "password"), PASSWORD, { mode: 0o644 });
  const [initdb, ...args] = [...program("initdb"), "--no-sync", "--auth=password", "--encoding=UTF8", "--no-locale"];
  execFileSync(initdb, [...args, "--username=windfall", "--pwfile=password", data], { cwd: folder.path });
  const flags = ["-D", data, "-h", "127.0.0.1", "-p", `${port}`, "-k", ""];
  const postgres = await service([...program("postgres"), ...flags], /ready to accept connections/, "SIGINT");
  const urlOf = (name: string) => `postgres://windfall:${PASSWORD}@127.0.0.1:${port}/${name}`;
  let databases = 0;

  return {
    ...postgres,
    /** Answers with the URL of an empty one. */
    async newDatabase(): Promise<string> {
      const client = new (await import("pg")).default.Client(urlOf("postgres")), name = `test${++databases}`;
      await client.connect();
      await client.query(`CREATE DATABASE ${name}`);
      await client.end();
      return urlOf(name);
    },
    /** For a process that is ending, and cannot wait. */
    [Symbol.dispose]() {
      Deno.kill(postgres.pid(), "SIGQUIT");
      folder[Symbol.dispose]();
    },
    async [Symbol.asyncDispose]() {
      await postgres.stop();
      folder[Symbol.dispose]();
    },
  };
}
