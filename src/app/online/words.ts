/** What the network's ids mean, in the player's words. */
import type { Failure } from "../../net/online.ts";
import type { Refusal } from "../../net/refusal.ts";
import { oneLine } from "../../record/text.ts";
import type { Say } from "../../text/say.ts";
import type { Shell } from "../screen.ts";

/** What others see the player as. */
export function onlineName({ say, settings }: Shell): string {
  return oneLine(settings.player.name).trim() || say("name-guest");
}

export function refusalWords(say: Say, { id, args = {} }: Refusal): string {
  return say(`refusal-${id}`, Object.fromEntries(Object.entries(args).map(([name, value]) => [name, String(value)])));
}

/** Why a seat that the server kept is gone. Nobody typed its room's code, so that cannot be the reason. */
export function lostSeatWords(say: Say, refusal: Refusal): string {
  return refusal.id === "noSuchRoom" ? say("server-cut.lost") : refusalWords(say, refusal);
}

export function failureWords(say: Say, { id, cause }: Failure): string {
  return say(`failure-${id}`, { cause: oneLine(cause) });
}
