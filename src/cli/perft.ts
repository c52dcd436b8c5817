import { perft } from "../bots/engines/modern/perft.ts";
import { SRS_SHAPES } from "../modes/parts/srs.ts";
import { BadInput, quote } from "../record/bad_input.ts";
import type { Arguments } from "./arguments.ts";
import { print } from "./print.ts";

/** Each further piece takes some thirty times as long: seven take over a minute, and eight most of an hour. */
const LONGEST_QUEUE = 7;

export function readQueue(text: string): string[] {
  const names = Object.keys(SRS_SHAPES);
  if (new RegExp(`^[${names.join("")}]{1,${LONGEST_QUEUE}}$`, "i").test(text)) return [...text.toUpperCase()];
  throw new BadInput(`QUEUE: must be 1 to ${LONGEST_QUEUE} of the letters ${names.join(", ")}, not ${quote(text)}`);
}

export function main({ operands: [queue] }: Arguments): void {
  print(String(perft(readQueue(queue))));
}
