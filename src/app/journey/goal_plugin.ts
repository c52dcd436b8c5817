/** Shows a stage's goals in place of the mode's figures, stores its stars, and adds it to the player's totals. */
import { dayOf } from "../../record/daily.ts";
import { stacksOnly } from "../../view/show.ts";
import { countGame, countUnstored } from "../progress/lifetime.ts";
import type { Plugin } from "../rounds/round.ts";
import type { Shell } from "../screen.ts";
import type { StageRound } from "./stage_round.ts";
import { storeStars } from "./stars.ts";
import { stageCaption, stageFigures } from "./words.ts";

export function goalPlugin(shell: Shell, round: StageRound): Plugin {
  const { say } = shell, { stage, session } = round;
  let isStored = false, second = 0;

  function store(): void {
    if (isStored || !round.isOver()) return;
    const { history } = shell.host, { match: { ms, players: [player] }, tallies } = round.moment();
    if (round.stars() > 0) storeStars(history, stage.id, round.stars());
    countGame(history, dayOf(shell.host.epochMs()), ms, player, tallies[0]);
    countUnstored(history, { games: 1, ms, lines: player.lines });
    isStored = true;
  }

  const isTimed = (): boolean => stage.stars.by === "seconds" && !round.isOver();
  return {
    advance(): void {
      store();
      const before = second;
      second = Math.ceil(session.timeline.match.ms / 1000);
      if (isTimed() && second !== before) shell.redraw();
    },
    wakeMs: () => isTimed() ? (session.originMs ?? Infinity) + second * 1000 + 1 : Infinity,
    leave: store,
    amend(show) {
      const seats = show.seats.with(0, { ...show.seats[0], figures: stageFigures(say, round) });
      // Once it is over, the piece that the rules have gone on to deal is no part of it.
      const { match } = round.isOver() ? stacksOnly(show) : show;
      return { ...show, match, seats, caption: stageCaption(say, stage), lastPiece: stage.pieces };
    },
  };
}
