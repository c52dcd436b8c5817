import { BadInput, refusal } from "./bad_input.ts";
import { LIMITS } from "./game.ts";
import { clipped, oneLine } from "./text.ts";

/** A player's name, from a flag, a file or the network. */
export function readName(name: unknown): string {
  if (typeof name === "string" && name.trim() && name === clipped(oneLine(name), LIMITS.name)) return name;
  throw new BadInput(refusal(`one line of 1 to ${LIMITS.name} characters`, name));
}
