/** Where a stored game ends, with all that was counted on the way. It is run a slice at a time, as it may be hours long. */
import { isPlayedOut, playSlice } from "../../match/slices.ts";
import { tallying } from "../../match/statistics.ts";
import { createTimeline } from "../../match/timeline.ts";
import { seatCount } from "../../sim/start.ts";
import type { Show } from "../../view/show.ts";
import type { Saved } from "../history.ts";
import type { Lifetime, Shell } from "../screen.ts";
import { showOf } from "./moment_show.ts";
import { seatsOf } from "./seats.ts";
import { momentOf } from "./session.ts";

export interface Summary extends Required<Pick<Lifetime, "advance" | "wakeMs">> {
  /** Undefined until it has been run. */
  show(): Show | undefined;
}

export function summarise(shell: Shell, saved: Saved): Summary {
  const { game } = saved, tallies = tallying(game.rules, seatCount(game.rules, game));
  const timeline = createTimeline(game, { observers: [tallies], keeps: "inputs" });
  let show: Show | undefined;
  return {
    show: () => show,
    advance(): void {
      if (show || shell.isCatchingUp) return;
      playSlice(timeline);
      if (!isPlayedOut(timeline)) return;
      const { match } = timeline, moment = momentOf({ timeline, tallies, clockMs: match.ms, recent: [] });
      show = showOf(moment, seatsOf(shell.say, saved, match), shell.settings.look);
      shell.redraw();
    },
    wakeMs: () => show ? Infinity : shell.nowMs,
  };
}
