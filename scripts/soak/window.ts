/** Bots play versus in one real window, under each rule set in turn, and its memory must level off. Linux only. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import CONFIG from "../../deno.json" with { type: "json" };
import { openDesktop } from "../../tests/system/support/desktop.ts";
import { startFlags } from "../ship/start_flags.mjs";
import type { Part } from "./part.ts";

const TURN_SECONDS = 20;
/** How far memory may rise after the first sixth of the time. */
const MOST_GROWTH = 1.1;

function residentMebibytes(pid: number): number {
  return Number(Deno.readTextFileSync(`/proc/${pid}/status`).match(/VmRSS:\s+(\d+)/)![1]) / 1024;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Answers the memory in use after each turn, and how many of the games stored had points in them. */
export async function playInWindow(
  seed: number,
  turns: number,
  seconds: number,
): Promise<{ memory: number[]; played: number }> {
  await using desktop = await openDesktop();
  const flags = ["--mode", "versus", "--window", "800x600", "--seed", String(seed), "--data-dir", desktop.folder];
  const main = join(import.meta.dirname!, "../../main.ts");
  const game = desktop.launch([Deno.execPath(), "run", ...startFlags(CONFIG), main, ...flags]);
  const press = (keys: string): string => desktop.xdotool("key", "--delay", "40", ...keys.split(" "));
  await desktop.waitForWindow();
  await sleep(1500);
  // Bots 5 and 4, and on past their speed and the players to the rules.
  press("p Up Up Return Right Down Down Down Left Down Left Left Down Down Down Return");
  const memory: number[] = [];
  while (memory.length < turns) {
    await sleep(seconds * 1000);
    memory.push(residentMebibytes(game.pid));
    // Whether the round is still on or has ended, this comes to the pause menu, and from there to the next rules.
    press("p");
    await sleep(1200);
    press("Return p Up Up Return Right Return");
  }
  using db = new DatabaseSync(join(desktop.folder, "history.sqlite"), { readOnly: true, timeout: 5000 });
  return { memory, played: Number(db.prepare("SELECT count(*) AS games FROM games WHERE score > 0").get()!.games) };
}

export const PART: Part<number> = {
  cases: (games) => games < 1_000_000 ? 0 : 1,
  draw: (seed) => seed,
  async check(seed): Promise<string[]> {
    const turns = 30 * 60 / TURN_SECONDS, { memory, played } = await playInWindow(seed, turns, TURN_SECONDS - 1.5);
    const sixths = Array.from(
      { length: 6 },
      (_, i) => Math.round(median(memory.slice(i * turns / 6, (i + 1) * turns / 6))),
    );
    const summary = `${played} games; MiB in each five minutes: ${sixths.join(" ")}; runs`;
    assert(played >= turns * 0.9, `the bots stopped playing: ${summary}`);
    assert(Math.max(...sixths.slice(2)) <= sixths[1] * MOST_GROWTH, `memory grew: ${summary}`);
    return [summary];
  },
};
