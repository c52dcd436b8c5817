/** One graded move, as a board to draw and as words. */
import type { Plan } from "../../bots/bot.ts";
import { GRADES } from "../../review/grades.ts";
import type { GradedMove } from "../../review/review.ts";
import type { Colour } from "../../scene/colour.ts";
import type { Player } from "../../sim/state.ts";
import { formatCount, formatTime } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { GRADE_COLOURS, type Verdict } from "../../view/screens/review.ts";
import type { SeatShow } from "../../view/show.ts";

export function colourOf({ grade }: GradedMove): Colour {
  return GRADE_COLOURS[GRADES.indexOf(grade)];
}

function placing(player: Player, { piece, hold }: Plan): Player {
  if (!hold) return { ...player, piece };
  return { ...player, piece, hold: player.piece, queue: player.queue.slice(player.hold ? 0 : 1) };
}

/** `show` is of the moment at which the piece appeared. With `onlyBetter`, it is as if that had been played. */
export function boardWith(show: SeatShow, move: GradedMove, onlyBetter: boolean): SeatShow {
  const better = move.better?.plan, look = { ...show.look, landingOutline: show.rules.loose === true };
  if (better && onlyBetter) return { ...show, look, player: placing(show.player, better), ring: GRADE_COLOURS[0] };
  // Yellow and orange would be lost among a 3D stack's own colours.
  const ring = better && show.rules.size.depth > 1 ? GRADE_COLOURS.at(-1) : colourOf(move);
  return { ...show, look, player: placing(show.player, move.played), ring, hint: better?.piece };
}

export function verdictOn(say: Say, move: GradedMove, number: number, count: number, onlyBetter: boolean): Verdict {
  const { grade, better, played, lockMs } = move;
  const place = say("review-move", {
    number: formatCount(say, number),
    count: formatCount(say, count),
    time: formatTime(say, lockMs, 1),
  });
  const verdict = { title: say(`grade-${grade}`), colour: colourOf(move), place };
  if (!better) return { ...verdict, words: say(`grade-${grade}.note`) };
  const swap = better.plan.hold === played.hold ? "better" : better.plan.hold ? "held" : "unheld";
  if (onlyBetter) {
    return { title: say("review-legend.better"), colour: GRADE_COLOURS[0], place, words: say(`review-better.${swap}`) };
  }
  const words = say(`reason-${better.reason.kind}`, { count: better.reason.count });
  return { ...verdict, words, legend: [say("review-legend"), say(`review-legend.${swap}`)] };
}
