/** Checks a list of `[ms, action]` pairs. */
import * as v from "valibot";
import type { Action, Input } from "../sim/actions.ts";
import { actionsUnder, type Rules } from "../sim/rules.ts";
import { BadInput, findName, quote, wholeNumber, within } from "./bad_input.ts";
import { mustBe, type Schema } from "./schema.ts";

export const INPUT_LIST: Schema<unknown[]> = v.optional(v.custom<unknown[]>(Array.isArray, mustBe("a list")), []);

function readInput(actions: readonly Action[], seat: number, entry: unknown, earliestMs: number): Input[] {
  if (!Array.isArray(entry) || entry.length !== 2) throw new BadInput(`must be [ms, action], not ${quote(entry)}`);
  const ms = within("ms", () => wholeNumber(entry[0], 0, Number.MAX_SAFE_INTEGER));
  if (ms < earliestMs) throw new BadInput(`must be in order of time, but ${ms} comes after ${earliestMs}`);
  const sign = typeof entry[1] === "string" ? entry[1].match(/^[+-]/)?.[0] : undefined;
  const action = findName("action", sign ? entry[1].slice(1) : entry[1], actions);
  return (sign ? [sign === "+"] : [true, false]).map((down) => ({ ms, seat, action, down }));
}

export function readInputs(rules: Rules, seat: number, entries: readonly unknown[], path: string): Input[] {
  const inputs: Input[] = [], actions = actionsUnder(rules);
  entries.forEach((entry, i) => {
    inputs.push(...within(`${path}[${i}]`, () => readInput(actions, seat, entry, inputs.at(-1)?.ms ?? 0)));
  });
  return inputs;
}
