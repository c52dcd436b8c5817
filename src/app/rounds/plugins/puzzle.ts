/** Remembers that a puzzle has been solved, which is all that is kept of it. */
import { solvedMarkOf } from "../../own_puzzles.ts";
import type { Shell } from "../../screen.ts";
import { builtInPuzzleOf } from "../built_in_puzzles.ts";
import type { LocalRound } from "../local_round.ts";
import type { Plugin } from "../round.ts";

export function isSolved({ session: { judge, timeline } }: LocalRound): boolean {
  return judge?.statusOn(timeline) === "solved";
}

export function puzzlePlugin(shell: Shell, round: LocalRound): Plugin {
  const own = round.setup.details.own;
  let unsolved = own ? solvedMarkOf(own) : builtInPuzzleOf(round.setup)?.id;
  function follow(): void {
    if (!unsolved || !isSolved(round)) return;
    shell.host.history.markSolved(unsolved);
    unsolved = undefined;
  }
  return {
    advance: follow,
    leave: follow,
    // Once it is over, the piece that the rules have gone on to deal is no part of it.
    amend: (show) =>
      round.isOver()
        ? { ...show, match: { ...show.match, players: [{ ...show.match.players[0], piece: null }] } }
        : show,
  };
}
