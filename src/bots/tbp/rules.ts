/** Which rules the Tetris Bot Protocol can describe: the standard modern ones, with any randomizer. */
import { defaultsOf, type Options } from "../../modes/mode.ts";
import { CUSTOM_OPTIONS } from "../../modes/parts/custom.ts";
import type { BotGame } from "../driving/adviser.ts";

export type GameKind = Pick<BotGame, "mode" | "options">;

/** The protocol takes these for granted, and has no word for any other value. */
const ASSUMED = ["width", "hold", "rotation", "spins"] as const;

export const STANDARD: Options = defaultsOf(CUSTOM_OPTIONS);

/** What an outside bot could not be told of this game: "rules" if they are not modern, or else an option's name. */
export function beyondProtocol({ mode, options }: GameKind): "rules" | typeof ASSUMED[number] | undefined {
  if (!mode.rules(options).turning) return "rules";
  return ASSUMED.find((name) => name in options && options[name] !== STANDARD[name]);
}
