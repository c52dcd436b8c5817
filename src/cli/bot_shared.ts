/** What `bot` reads and says alike, on this machine and in a room. */
import { STRONGEST } from "../bots/strengths.ts";
import { wholeNumber } from "../record/bad_input.ts";
import { type Arguments, readFlag, typedValue } from "./arguments.ts";
import type { FlagName } from "./flags.ts";
import { complain } from "./print.ts";

export function readCount({ flags }: Arguments, name: FlagName, most: number): number | undefined {
  return readFlag(flags, name, (text) => wholeNumber(typedValue(text), 1, most));
}

export function readStrength(args: Arguments): number {
  return readCount(args, "strength", STRONGEST) ?? STRONGEST;
}

export function sayBotFailed(seat: number, cause: string): void {
  complain(`the bot in seat ${seat} failed: ${cause}`);
}
