import type { Input } from "./actions.ts";
import type { Match } from "./state.ts";

/** Whatever plays a seat: keys, a gamepad, a bot or a recording. */
export interface InputSource {
  /** The inputs for tick `match.ms + 1`. It is asked before every tick that runs, and never waits. */
  inputs(match: Match): readonly Input[];
  /** The first tick for which it may have inputs, as things stand. Ticks before that may be skipped. */
  wakeMs(match: Match): number;
}
