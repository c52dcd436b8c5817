/** A game file's limits. They are first held against its text, so that refusing the largest file is quick too. */
import { MOST_SEATS } from "../sim/rules.ts";
import { BadInput, refusal, wholeNumber, within } from "./bad_input.ts";
import { LIMITS } from "./game.ts";
import { type JsonPath, skimJson } from "./skim_json.ts";
import { clipped } from "./text.ts";

/** Only the size of the file limits these. */
const TIMED_LISTS: JsonPath = ["inputs", "solution", "garbage"];

export function readUntil(value: unknown): number {
  return within("in ms, up to 24 hours", () => wholeNumber(value, 0, LIMITS.untilMs));
}

/** Where a game with no `until` ends. */
export function readLastTime(ms: number): number {
  return within("inputs: the last time", () => readUntil(ms));
}

export function readLine(text: unknown, longest: number): string {
  const fits = typeof text === "string" && clipped(text, longest) === text;
  if (fits && text.trim() && !/\p{Cc}/u.test(text)) return text.normalize();
  throw new BadInput(refusal(`one line of 1 to ${longest} characters`, text));
}

/** Runs `check`, and names the place of any refusal as reading the parsed file would. */
function at([first, ...rest]: JsonPath, check: () => unknown): unknown {
  if (first === undefined) return check();
  if (typeof first === "number") return within(`game ${first + 1}`, () => at(rest, check));
  const steps = [first, ...rest].map((step) => typeof step === "number" ? `[${step}]` : `.${clipped(step, 20)}`);
  return within(steps.join("").slice(1), check);
}

/** By the name of the list, which the array of games lacks. */
const LENGTHS = new Map<unknown, [most: number, what: string]>([
  [undefined, [LIMITS.games, "games"]],
  ["players", [MOST_SEATS, "players"]],
  ["queue", [LIMITS.queue, "pieces"]],
]);

function checkLength(path: JsonPath, index: number): void {
  if (index < MOST_SEATS || TIMED_LISTS.includes(path.at(-2)!)) return;
  const [most, what] = LENGTHS.get(path.at(-2)) ?? [LIMITS.entries, "entries"];
  if (index < most) return;
  at(path.slice(0, -1), () => {
    throw new BadInput(`holds more than the limit of ${most} ${what}`);
  });
}

/** The text in a JSON string, or nothing if it is not one. */
function textIn(source: string): string {
  try {
    return source.trimStart().startsWith('"') ? JSON.parse(source) : "";
  } catch {
    return "";
  }
}

export function refusePastLimits(text: string): void {
  const hasUntil = new Set<number | undefined>(), lateInputs = new Map<number | undefined, number>();

  function checkField(path: JsonPath, source: string): void {
    const name = path.at(-1), game = typeof path[0] === "number" ? path[0] : undefined;
    if (name === "until") {
      hasUntil.add(game);
      if (Number(source) > LIMITS.untilMs) at(path, () => readUntil(Number(source)));
    } else if (name === "inputs") {
      const lastMs = parseFloat(source.slice(source.lastIndexOf("[") + 1));
      if (lastMs > LIMITS.untilMs) lateInputs.set(game, lastMs);
    } else if ((name === "title" || name === "lesson") && textIn(source).length > LIMITS[name]) {
      at(path, () => readLine(textIn(source), LIMITS[name]));
    }
  }

  skimJson(text, LIMITS.nesting, { nextEntry: checkLength, field: checkField });
  for (const [game, ms] of lateInputs) {
    if (!hasUntil.has(game)) at(game === undefined ? [] : [game], () => readLastTime(ms));
  }
}
