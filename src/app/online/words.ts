/** What the network's ids mean, in the player's words. */
import type { Failure } from "../../net/online.ts";
import type { Refusal } from "../../net/refusal.ts";
import { oneLine } from "../../record/text.ts";
import type { Say } from "../../text/say.ts";

export function refusalWords(say: Say, { id, args = {} }: Refusal): string {
  return say(`refusal-${id}`, Object.fromEntries(Object.entries(args).map(([name, value]) => [name, String(value)])));
}

export function failureWords(say: Say, { id, cause }: Failure): string {
  return say(`failure-${id}`, { cause: oneLine(cause) });
}
