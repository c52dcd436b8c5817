/** A real `windfall serve` on loopback, and real bots to visit it, each with the game's own permissions. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import CONFIG from "../../../deno.json" with { type: "json" };
import { startFlags } from "../../../scripts/ship/start_flags.mjs";
import { until } from "./desktop.ts";

const ROOT = join(import.meta.dirname!, "../../..");
export const RUN = [Deno.execPath(), "run", ...startFlags(CONFIG)];
export const WINDFALL = [...RUN, join(ROOT, "main.ts")];

/** A process with no display, whose output is kept by lines. */
export function launch([program, ...args]: string[]) {
  const { DISPLAY: _x11, WAYLAND_DISPLAY: _wayland, ...env } = Deno.env.toObject();
  const child = spawn(program, args, { env }), lines: string[] = [], errors: string[] = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line));
  createInterface(child.stderr).on("line", (line) => errors.push(line));
  const ended = once(child, "close").then(([status]) => ({ status: status as number | null, lines, errors }));
  return {
    child,
    lines,
    ended,
    /** Deno's `child.kill` sends only one signal, and reports it in place of the exit status. */
    kill: (signal: Deno.Signal) => Deno.kill(child.pid!, signal),
    firstLine: () =>
      until("a first line", () => {
        assert.deepEqual(errors, []);
        return lines[0];
      }),
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}

export function scratchFolder() {
  const path = Deno.makeTempDirSync({ prefix: "windfall-server-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** Later flags win, so `flags` may name another folder. */
export async function serve(flags: string[] = [], windfall = WINDFALL) {
  const folder = scratchFolder();
  const process = launch([...windfall, "serve", "--port", "0", "--data-dir", folder.path, ...flags]);
  const address = await process.firstLine();
  const events = (name: string) =>
    process.lines.slice(1).map((line) => JSON.parse(line)).filter((e) => e.event === name);

  async function ask(path: string, request: RequestInit & { client?: Deno.HttpClient } = {}) {
    const response = await fetch(address + path, request), text = await response.text();
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    return { status: response.status, body: isJson ? JSON.parse(text) : text };
  }

  const post = (choice: object = {}, headers = {}) =>
    ask("/api/rooms", { method: "POST", body: JSON.stringify(choice), headers });

  return {
    ...process,
    address,
    events,
    event: (name: string, count = 1) => until(`the event "${name}"`, () => events(name)[count - 1]),
    ask,
    post,
    async newRoom(choice?: object): Promise<{ code: string; link: string }> {
      const { status, body } = await post(choice);
      assert.equal(status, 201, body.error);
      return body;
    },
    async metric(name: string): Promise<number> {
      return Number((await ask("/metrics")).body.match(`(?:^|\n)${RegExp.escape(name)} (.*)`)[1]);
    },
    async [Symbol.asyncDispose]() {
      await process[Symbol.asyncDispose]();
      folder[Symbol.dispose]();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof serve>>;

export function botIn(link: string, ...flags: string[]) {
  return launch([...WINDFALL, "bot", "--join", link, ...flags]);
}

/** A race that strong bots finish in about two seconds. */
export const SHORT_RACE = { mode: "sprint", options: { goal: 4 } };
