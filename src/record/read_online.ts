/** Checks a game file's `online` field. */
import * as v from "valibot";
import type { Arrival } from "../sim/garbage.ts";
import type { Rules } from "../sim/rules.ts";
import { BadInput, quote, wholeNumber, within } from "./bad_input.ts";
import { LIMITS, type OnlineRecord } from "./game.ts";
import { readName } from "./name.ts";
import { check, fields, listOf, readBy, type Schema } from "./schema.ts";

export const NAME: Schema<string> = readBy(readName);

const ONLINE = fields({ names: listOf(NAME), garbage: v.optional(listOf(v.unknown()), []) });

function readArrival(entry: unknown, seats: number, earliestMs: number): Arrival {
  if (!Array.isArray(entry) || entry.length !== 4) {
    throw new BadInput(`must be [ms, from, to, rows], not ${quote(entry)}`);
  }
  const ms = within("ms", () => wholeNumber(entry[0], 1, LIMITS.untilMs));
  if (ms < earliestMs) throw new BadInput(`must be in order of time, but ${ms} comes after ${earliestMs}`);
  const from = within("from", () => wholeNumber(entry[1], 0, seats - 1));
  const seat = within("to", () => wholeNumber(entry[2], 0, seats - 1));
  if (from === seat) throw new BadInput(`seat ${seat} cannot attack itself`);
  return { ms, seat, from, rows: within("rows", () => wholeNumber(entry[3], 1, LIMITS.arrivalRows)) };
}

export function readOnline(rules: Rules, seats: number, json: unknown): OnlineRecord {
  const { names, garbage } = check(ONLINE, json, "online");
  if (names.length !== seats) throw new BadInput(`online.names: must name ${seats} players, not ${names.length}`);
  if (garbage.length > 0 && !rules.versus) throw new BadInput("online.garbage: a race has none");
  const arrivals: Arrival[] = [];
  garbage.forEach((entry, i) => {
    arrivals.push(within(`online.garbage[${i}]`, () => readArrival(entry, seats, arrivals.at(-1)?.ms ?? 0)));
  });
  return { names, arrivals };
}
