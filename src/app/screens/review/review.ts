/** One seat's game, placement by placement. The grades come in from another thread while it is on show. */
import { oneLine } from "../../../record/text.ts";
import { writeGame } from "../../../record/write.ts";
import { accuracyOf, GRADES, isAtLeast } from "../../../review/grades.ts";
import type { StartReview } from "../../../review/job.ts";
import type { GradedMove } from "../../../review/review.ts";
import { formatCount, formatDecimal } from "../../../text/notation.ts";
import { drawReview, pieceAtPointer, type ReviewShow } from "../../../view/screens/review.ts";
import { seatShow } from "../../../view/show.ts";
import { isOnItsWay } from "../../../view/solid/camera.ts";
import { keyMap } from "../../controls/bindings.ts";
import type { Saved } from "../../history.ts";
import { intentOf } from "../../menus/list_control.ts";
import { pageScreen } from "../../menus/page.ts";
import { boardWith, colourOf, verdictOn } from "../../review/move_show.ts";
import { retry } from "../../review/retry.ts";
import { easeCameras, steerView } from "../../rounds/cameras.ts";
import { jumpTo } from "../../rounds/playback.ts";
import { momentOf } from "../../rounds/session.ts";
import type { Viewing } from "../../rounds/viewing.ts";
import type { Screen, ScreenEvent, Shell } from "../../screen.ts";

export interface Reviewed {
  readonly saved: Saved;
  /** The review moves it from moment to moment. */
  readonly viewing: Viewing;
  readonly seat: number;
  /** How many the seat locked, which must be some. */
  readonly pieces: number;
  /** Not from a room, which a game on this machine would leave. */
  readonly mayRetry: boolean;
}

const isMistake = ({ grade }: GradedMove): boolean => isAtLeast(grade, "mistake");

export function reviewScreen(shell: Shell, start: StartReview, reviewed: Reviewed): Screen {
  const { say, host } = shell, { saved, viewing, seat, pieces, mayRetry } = reviewed, { playback, seats } = viewing;
  const { rules } = saved.game, moves: GradedMove[] = [];
  let index = 0, onlyBetter = false, failure: string | undefined;
  /** Until the player moves, or a mistake is found, it waits on the first piece. */
  let isWaiting = true;

  function goTo(to: number): void {
    index = Math.max(0, Math.min(moves.length - 1, to));
    onlyBetter = false;
    jumpTo(playback, moves[index]?.appearedMs ?? 0);
  }

  /** In a game with no mistakes, the inaccuracies stand in for them. */
  function stops(): number[] {
    const least = moves.length === pieces && !moves.some(isMistake) ? "inaccuracy" : "mistake";
    return moves.flatMap(({ grade }, i) => isAtLeast(grade, least) ? [i] : []);
  }

  function jump(by: -1 | 1): void {
    const all = stops(),
      to = by > 0 ? all.find((i) => i > index) ?? all[0] : all.findLast((i) => i < index) ?? all.at(-1);
    if (to !== undefined) goTo(to);
    else if (moves.length === pieces) shell.notify(say("review-no-mistakes"));
  }

  function graded(move: GradedMove): void {
    moves.push(move);
    if (isWaiting && (isMistake(move) || moves.length === pieces)) {
      isWaiting = false;
      goTo(stops()[0] ?? 0);
    } else if (moves.length === 1) goTo(0);
    shell.redraw();
  }

  function failed(cause: string): void {
    failure = say("review-failed", { cause: oneLine(cause) });
    shell.redraw();
  }

  function handle(event: ScreenEvent): boolean {
    const intent = intentOf(event), pointed = pieceAtPointer(shell.sheet, event, pieces);
    if (pointed !== undefined) goTo(pointed);
    else if (intent === "left" || intent === "right") jump(intent === "left" ? -1 : 1);
    else if (intent === "up" || intent === "down") goTo(index + (intent === "up" ? -1 : 1));
    else if (intent === "confirm") onlyBetter = !onlyBetter;
    else if (intent === "switch" && mayRetry) retry(shell, saved, viewing, seat);
    else {return rules.size.depth > 1 &&
        steerView(shell, [seats[seat]], keyMap(host, shell.settings.keys, rules, ["keys"]), event);}
    isWaiting = false;
    return true;
  }

  function score(): ReviewShow["score"] {
    if (moves.length < pieces) {
      return {
        label: failure ??
          say("review-progress", { done: formatCount(say, moves.length), count: formatCount(say, pieces) }),
      };
    }
    const label = say(seats.length > 1 ? "review-accuracy.named" : "review-accuracy", { name: seats[seat].name });
    return { label, value: formatDecimal(say, accuracyOf(moves), 1) };
  }

  function show(): ReviewShow {
    const move: GradedMove | undefined = moves[index], whole = viewing.show();
    const board = { ...seatShow(whole, seat), seats: [whole.seats[seat]] };
    return {
      board: move ? boardWith(board, move, onlyBetter) : board,
      score: score(),
      counts: GRADES.map((grade) => ({
        label: say(`grade-${grade}.count`),
        count: moves.filter((one) => one.grade === grade).length,
      })),
      pieces,
      points: moves.map((one) => ({ standing: one.standing, dot: isMistake(one) ? colourOf(one) : undefined })),
      index,
      verdict: move && verdictOn(say, move, index + 1, pieces, onlyBetter),
    };
  }

  goTo(0);
  return pageScreen(shell, {
    handle,
    close: start({ file: writeGame(saved.game), seat }, { graded, failed }),
    advance: () => easeCameras(shell, seats, momentOf(playback)),
    isMoving: () => isOnItsWay(seats[seat].camera),
    hints: () => [
      ["does-mistake", "left", "right"],
      // A finger has the graph for that.
      ...shell.byTouch ? [] : [["does-piece", "up", "down"] as const],
      ["does-compare", "confirm"],
      ...mayRetry ? [["does-retry", "switch"] as const] : [],
    ],
    draw: (canvas) => drawReview(canvas, show()),
  });
}
