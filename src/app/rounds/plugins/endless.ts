/** Shows an endless game's figures over all its chapters, and keeps them. */
import { dayOf } from "../../../record/daily.ts";
import { figuresOf } from "../../../view/figures.ts";
import { seatShow, type Show } from "../../../view/show.ts";
import { countGame, countUnstored } from "../../progress/lifetime.ts";
import type { Shell } from "../../screen.ts";
import { keepSoFar, withEarlierChapters } from "../endless.ts";
import type { LocalRound } from "../local_round.ts";
import type { Plugin } from "../round.ts";

export function endlessPlugin(shell: Shell, { setup, moment }: LocalRound): Plugin {
  const { history } = shell.host, counted = { ms: moment().match.ms, lines: moment().match.players[0].lines };
  return {
    leave(): void {
      const { match: { ms, players: [player] }, tallies } = moment();
      keepSoFar(history, setup, player);
      countGame(history, dayOf(shell.host.epochMs()), ms - counted.ms, player, tallies[0]);
      countUnstored(history, { games: 0, ms: ms - counted.ms, lines: player.lines - counted.lines });
      Object.assign(counted, { ms, lines: player.lines });
    },
    amend(show): Show {
      const seat = seatShow(show, 0), player = withEarlierChapters(setup, seat.player);
      return { ...show, seats: [{ ...show.seats[0], figures: figuresOf(shell.say, { ...seat, player }) }] };
    },
  };
}
