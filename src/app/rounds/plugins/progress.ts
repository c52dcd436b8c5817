/** Shows the best to beat during a round, and adds the round to the player's totals and daily results. */
import { dayOf } from "../../../record/daily.ts";
import { playedMs } from "../../../sim/places.ts";
import { storeDailyResult } from "../../progress/daily.ts";
import { countGame } from "../../progress/lifetime.ts";
import type { Shell } from "../../screen.ts";
import { isAided, variantPlayed } from "../entry.ts";
import type { LocalRound } from "../local_round.ts";
import type { Plugin } from "../round.ts";

export function progressPlugin(shell: Shell, round: LocalRound): Plugin {
  const { history } = shell.host, { game, details } = round.setup, seat = round.seats.findIndex(({ person }) => person);
  const counts = seat >= 0 && !isAided(round.setup);
  const best = counts && round.seats.length === 1 && details.daily === undefined
    ? history.top(game.mode, variantPlayed(round.setup))[0]
    : undefined;
  const caption = details.daily === undefined
    ? undefined
    : { title: shell.say("menu-daily"), blurb: shell.say(counts ? "daily-caption" : "daily-caption.again") };
  let isCounted = !counts || round.isOver();

  /** A first try that is given up counts as far as it got. */
  function storeDaily(): void {
    if (counts && details.daily !== undefined) {
      storeDailyResult(history, details.daily, round.moment().match.players[seat]);
    }
  }

  function follow(): void {
    if (isCounted || !round.isOver()) return;
    const { match, tallies } = round.moment(), player = match.players[seat];
    countGame(history, dayOf(shell.host.epochMs()), playedMs(match, player), player, tallies[seat]);
    storeDaily();
    isCounted = true;
  }

  return {
    advance: follow,
    leave(): void {
      follow();
      if (!isCounted) storeDaily();
    },
    amend: (show) => ({ ...show, best, caption: caption ?? show.caption }),
  };
}
