/** Remembers that a puzzle has been solved, which is all that is kept of it. */
import type { Shell } from "../../screen.ts";
import { builtInPuzzleOf } from "../built_in_puzzles.ts";
import type { LocalRound } from "../local_round.ts";
import type { Plugin } from "../round.ts";

export function isSolved({ session: { judge, timeline } }: LocalRound): boolean {
  return judge?.statusOn(timeline) === "solved";
}

export function puzzlePlugin(shell: Shell, round: LocalRound): Plugin {
  let unsolved = builtInPuzzleOf(round.setup.game);
  function follow(): void {
    if (!unsolved || !isSolved(round)) return;
    shell.host.history.markSolved(unsolved.id);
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
