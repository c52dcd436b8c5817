/** deno task soak [--games N] [--seed N] [--part NAME] [--cases N] */
import process from "node:process";
import { parseArgs } from "node:util";
import { findName, wholeNumber, within } from "../../src/record/bad_input.ts";
import { checkWithinCaps } from "./caps.ts";
import { PARTS } from "./list.ts";

const PROGRESS_EVERY = 100_000;
const MOST = 2 ** 30;

interface Plan {
  readonly names: readonly string[];
  readonly seed: number;
  readonly games: number;
  /** For each part, in place of its share of `games`. */
  readonly cases?: number;
}

function readPlan(): Plan {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ args: Deno.args, options: { games: text, seed: text, part: text, cases: text } });
  function count(flag: keyof typeof values, min: number): number | undefined {
    if (values[flag] !== undefined) return within(`--${flag}`, () => wholeNumber(Number(values[flag]), min, MOST));
  }
  return {
    names: values.part ? [findName("part", values.part, Object.keys(PARTS))] : Object.keys(PARTS),
    seed: count("seed", 0) ?? Math.floor(Math.random() * MOST / 2),
    games: count("games", 1) ?? 1_000_000,
    cases: count("cases", 1),
  };
}

async function soak(name: string, plan: Plan): Promise<void> {
  const { PART } = await PARTS[name]();
  const cases = plan.cases ?? PART.cases(plan.games), counts = new Map<string, number>(), before = process.cpuUsage();
  for (let done = 0; done < cases; done++) {
    if (done > 0 && done % PROGRESS_EVERY === 0) console.log(`${name}: ${done} of ${cases}`);
    const seed = plan.seed + done;
    try {
      const words = await checkWithinCaps(PART, await PART.draw(seed));
      for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    } catch (error) {
      console.error(error);
      console.error(`Failed at seed ${seed}. Run it alone: deno task soak --part ${name} --seed ${seed} --cases 1`);
      Deno.exit(1);
    }
  }
  const { user, system } = process.cpuUsage(before);
  const seconds = ((user + system) / 1e6).toFixed(1), peak = (process.resourceUsage().maxRSS / 1024).toFixed();
  console.log(`${name}: ${cases} passed in ${seconds} s of processor time, peak memory ${peak} MiB`);
  console.log(`  ${[...counts].sort().map(([word, count]) => `${word} ${count}`).join(", ")}`);
}

let plan: Plan;
try {
  plan = readPlan();
} catch (error) {
  console.error(`soak: ${(error as Error).message}`);
  Deno.exit(2);
}
console.log(`seed ${plan.seed}`);
for (const name of plan.names) await soak(name, plan);
