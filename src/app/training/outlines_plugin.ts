/** Outlines where an opener's pieces go, and gives the keys for whatever is more than a drop. */
import type { Judge } from "../../match/judge.ts";
import type { PieceAction } from "../../sim/actions.ts";
import type { Piece } from "../../sim/piece.ts";
import { guideFor, keysFor, type OpenerGuide } from "../../training/guide.ts";
import type { Built } from "../../training/opener_judge.ts";
import { type Bubble, drawBubble, drawOutlines } from "../../view/training/overlay.ts";
import type { LocalRound } from "../rounds/local_round.ts";
import type { Plugin } from "../rounds/round.ts";
import type { Shell } from "../screen.ts";
import { labelOf, stepsOf } from "./training_round.ts";

/** Any more would reach down to the stack on a phone held sideways. */
const MOST_STEPS = 3;

export function outlinesPlugin(shell: Shell, round: LocalRound, judge: Judge<Built>, isOn: () => boolean): Plugin {
  const { say } = shell, { timeline } = round.session, { rules } = timeline.game;
  let guide: OpenerGuide | undefined, keys: PieceAction[] | undefined;
  /** The guide is worked out as each piece appears, and the keys whenever it moves. */
  let guidedFor = "", keyedFor: Piece | null = null;

  function follow(): void {
    const [player] = timeline.match.players, turn = `${player.pieces} ${player.holdUsed}`;
    if (round.isOver() || player.piece === keyedFor) return;
    if (turn !== guidedFor) guide = guideFor(rules, timeline.seenBy(judge).layouts, player);
    keys = guide && keysFor(rules, player, guide.move);
    [guidedFor, keyedFor] = [turn, player.piece];
  }

  function bubble(): Bubble | undefined {
    if (!guide || (isOn() && !keys)) {
      const key = labelOf(shell, round, "restart");
      return { words: say("opener-stuck"), steps: key ? [{ keys: [key], does: say("opener-same-bag") }] : [] };
    }
    if (!isOn() || !keys?.length) return undefined;
    const { holds, slot: { spinRows } } = guide.move;
    const steps = stepsOf(shell, round, keys.map((action) => ({ action, held: false }))).slice(0, MOST_STEPS);
    return {
      words: spinRows > 0 && !holds ? say("spin-full", { shape: "T", multiple: say(`clear-${spinRows}`) }) : "",
      steps,
    };
  }

  // After a miss, they show where the piece belonged even to someone who was going by memory.
  const showsOutlines = (): boolean => round.isOver() ? judge.statusOn(timeline) === "failed" : isOn();
  follow();
  return {
    advance: follow,
    amend(show) {
      const hint = isOn() && !round.isOver() && !guide?.move.holds ? guide?.move.piece : undefined;
      return { ...show, seats: [{ ...show.seats[0], hint }] };
    },
    drawOver(canvas, show): void {
      if (guide && showsOutlines()) drawOutlines(canvas, show, guide.outlines);
      const shown = !round.isOver() && bubble();
      if (shown) drawBubble(canvas, show, shown);
    },
  };
}
