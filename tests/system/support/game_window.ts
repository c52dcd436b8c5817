/** The real game, started in a window on a private desktop. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { runGame } from "../../../src/match/run.ts";
import { stateLine } from "../../../src/match/state_line.ts";
import { readRecording, recordingRows } from "../../../src/platform/desktop/store/recordings.ts";
import type { GameEvent } from "../../../src/sim/events.ts";
import { type Desktop, until } from "./desktop.ts";

export const ROOT = join(import.meta.dirname!, "../../..");
export const START = [Deno.execPath(), "task", "--quiet", "start"];
export const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

export async function openGame(desktop: Desktop, ...args: string[]) {
  const data = Deno.makeTempDirSync({ dir: desktop.folder }), history = join(data, "history.sqlite");
  const seeded = /^\w/.test(args[0] ?? "") ? [] : ["--seed", "1"];
  const command = [...START, "--window", "800x600", ...seeded, "--data-dir", data, ...args];
  const child = desktop.launch(command, {
    cwd: ROOT,
    stdout: "piped",
    stderr: "piped",
    signal: AbortSignal.timeout(120_000),
  });
  const id = await desktop.waitForWindow();

  function stored() {
    using db = new DatabaseSync(history, { readOnly: true, timeout: 5000 });
    db.exec("BEGIN"); // The game may store between the queries.
    const row = db.prepare("SELECT id FROM recordings").get(), events: GameEvent[] = [];
    const game = row && readRecording(recordingRows(db, String(row.id))!).game;
    return game && { game, state: stateLine(game, runGame(game, (event) => events.push(event))), events };
  }

  await until("the history file", () => [...Deno.readDirSync(data)].some(({ name }) => name.endsWith("-wal")));
  await sleep(300);
  return {
    id,
    child,
    stored,
    async firstLine() {
      const reader = child.stdout.getReader(), { value } = await reader.read();
      reader.releaseLock();
      return decode(value!).trim();
    },
    /** Waits until the game has taken all that it was sent, by a last key that mutes it and so changes its settings. */
    async catchUp() {
      const path = join(data, "settings.toml"), read = () => existsSync(path) ? Deno.readTextFileSync(path) : "";
      const isMuted = () => /^muted = true/m.test(read()), wasMuted = isMuted();
      desktop.xdotool("key", "m");
      await until("the game to catch up", () => isMuted() !== wasMuted);
    },
    /** Drops pieces until the game is over, and waits for the result to come up. */
    async finish() {
      await until("the game's end", () => {
        desktop.xdotool("key", "space", "space", "space");
        return stored()?.state.status === "over";
      });
      await sleep(1500);
    },
    scores: () =>
      JSON.parse(
        desktop.run(Deno.execPath(), "run", "-A", join(ROOT, "main.ts"), "scores", "--json", "--data-dir", data),
      ),
    look: () => desktop.pixels(desktop.place(id)),
    /** Holds the key with this X key code, by default where a US keyboard has Q, until the game ends. */
    async quit(key = "24") {
      desktop.xdotool("keydown", key);
      const { code, stderr } = await child.output();
      desktop.xdotool("keyup", key);
      assert.deepEqual([code, decode(stderr)], [0, ""]);
      return stored()!;
    },
  };
}

export const pressesOf = (events: GameEvent[]) =>
  events.flatMap((event) => event.kind === "press" ? [event.action] : []);
