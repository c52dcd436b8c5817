/** Runs a local round by the wall clock, which stands while anything else is on top. */
import type { Shell } from "../../screen.ts";
import { feedback } from "../feedback.ts";
import type { LocalRound } from "../local_round.ts";
import type { Plugin } from "../round.ts";
import { advanceSession, letGo, runClockTo, sessionWakeMs } from "../session.ts";
import { occupantsOf } from "../setup.ts";
import { openSources } from "../sources.ts";

export function clockPlugin(shell: Shell, { setup, session, seats, isOver }: LocalRound): Plugin {
  const sources = openSources(shell, setup, seats), listen = feedback(shell, seats);
  occupantsOf(setup).forEach((occupant, seat) => occupant !== "recording" && letGo(session, seat));
  return {
    advance(): void {
      // A clock that stands starts at the present, so that the time spent on a long set-up or an undo is not charged.
      if (session.originMs !== undefined || !shell.isCatchingUp) {
        advanceSession(session, shell.nowMs, sources.all, listen);
      }
      // The result may stay on screen for hours, and an engine is not kept running beneath it.
      if (isOver()) sources.close();
    },
    wakeMs: () => sessionWakeMs(session, shell.nowMs, sources.all),
    leave(): void {
      // The tick in progress is finished if it has presses, so that none is left to act after a pause.
      const { match } = session.timeline;
      const hasPresses = seats.some(({ person }) => person && person.keys.wakeMs(match) < Infinity);
      if (hasPresses) runClockTo(session, match.ms + 1, sources.all, listen);
      session.originMs = undefined;
    },
    close: sources.close,
  };
}
