/** Against the clock: the splits, the pace against the best game, and that game's board as a ghost. */
import { hasCourse } from "../../../match/course.ts";
import { isAboutPace } from "../../../match/statistics.ts";
import { createTimeline, type Timeline } from "../../../match/timeline.ts";
import { drawRace } from "../../../view/race/race.ts";
import { seatShow } from "../../../view/show.ts";
import type { Saved } from "../../history.ts";
import type { Shell } from "../../screen.ts";
import type { BestGame } from "../best_game.ts";
import type { Plugin, Round } from "../round.ts";

/** From its start, and by the mode's own rules: a puzzle, a position or the daily game's three minutes make no race. */
export function isRace({ game, details }: Saved): boolean {
  const isOrdinary = !game.puzzle && details.takenOverMs === undefined && game.timeLimit === undefined;
  return isOrdinary && game.gravity && isAboutPace(game.rules) && hasCourse(game.rules);
}

export function racePlugin(shell: Shell, round: Round, best?: BestGame): Plugin {
  let ghost: Timeline | undefined;
  return {
    advance(): void {
      best?.advance();
      const known = shell.settings.racing.ghost ? best?.known() : undefined;
      ghost = known && (ghost ?? createTimeline(known.game));
      ghost?.seek(round.moment().match.ms);
    },
    wakeMs: () => best?.wakeMs() ?? Infinity,
    drawOver(canvas, show): void {
      const known = best?.known(), hasGhost = best !== undefined && shell.settings.racing.ghost;
      const player = known && ghost?.match.players[known.seat];
      drawRace(canvas, seatShow(show, 0), { best: known?.course, ghost: hasGhost ? { player } : undefined });
    },
  };
}
