/** Shows an endless game's figures over all its chapters, and keeps them. */
import { figuresOf } from "../../../view/figures.ts";
import { seatShow, type Show } from "../../../view/show.ts";
import type { Shell } from "../../screen.ts";
import { keepSoFar, withEarlierChapters } from "../endless.ts";
import type { LocalRound } from "../local_round.ts";
import type { Plugin } from "../round.ts";

export function endlessPlugin(shell: Shell, { setup, moment }: LocalRound): Plugin {
  return {
    leave: () => keepSoFar(shell.host.history, setup, moment().match.players[0]),
    amend(show): Show {
      const seat = seatShow(show, 0), player = withEarlierChapters(setup, seat.player);
      return { ...show, seats: [{ ...show.seats[0], figures: figuresOf(shell.say, { ...seat, player }) }] };
    },
  };
}
