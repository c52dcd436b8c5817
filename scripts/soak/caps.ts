/** Holds one case to its part's caps on time and memory. */
import assert from "node:assert/strict";
import process from "node:process";
import { Script } from "node:vm";
import type { Part } from "./part.ts";

/** By the wall clock, and so generous: a busy machine must not look like a hang. */
const HANG_MS = 60_000;

// Only a script's timeout can break into a loop that never ends, and a script reaches nothing but globals.
const CALL = new Script("soakWork()");

function used(): { ms: number; mebibytes: number } {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return { ms: (userCPUTime + systemCPUTime) / 1000, mebibytes: maxRSS / 1024 };
}

export async function checkWithinCaps(part: Part, drawn: unknown): Promise<readonly string[]> {
  if (!part.caps) return await part.check(drawn);
  Object.assign(globalThis, { soakWork: () => part.check(drawn) });
  const before = used();
  const words = await CALL.runInThisContext({ timeout: HANG_MS, displayErrors: false });
  const after = used();
  for (const unit of ["ms", "mebibytes"] as const) {
    const taken = Math.round(after[unit] - before[unit]);
    assert.ok(taken <= part.caps[unit], `took ${taken} ${unit}; the cap is ${part.caps[unit]}`);
  }
  return words;
}
