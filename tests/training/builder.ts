/** Builds an opener in the real engine, by given keys or by doing what the guide shows. */
import assert from "node:assert/strict";
import { createTimeline } from "../../src/match/timeline.ts";
import type { PieceAction } from "../../src/sim/actions.ts";
import { cellsOf } from "../../src/sim/piece.ts";
import type { OpenerDeal } from "../../src/training/deal.ts";
import { guideFor, keysFor } from "../../src/training/guide.ts";
import { judgeOpener } from "../../src/training/opener_judge.ts";
import { wayIn } from "../../src/training/way_in.ts";

export function startBuilding(deal: OpenerDeal) {
  const judge = judgeOpener(deal), timeline = createTimeline(deal.game, { observers: [judge] }), { rules } = deal.game;
  const [player] = timeline.match.players, clears: string[] = [], pressed: PieceAction[] = [];
  const guide = () => guideFor(rules, timeline.seenBy(judge).layouts, player);
  const status = () => judge.statusOn(timeline);

  function press(actions: string) {
    for (const action of actions.split(" ") as PieceAction[]) {
      pressed.push(action);
      const ms = timeline.match.ms + 1, upMs = ms + (action === "soft" ? 1500 : 10);
      timeline.add({ ms, seat: 0, action, down: true });
      timeline.add({ ms: upMs, seat: 0, action, down: false });
      timeline.play(upMs, {
        listen: (event) => event.kind === "clear" && clears.push(`${event.spin} ${event.marks.layers.length}`),
      });
    }
  }

  /** Until `pieces` are down, or it is judged. */
  function follow(pieces = Infinity) {
    while (status() === "open" && player.pieces < pieces) {
      const { move, outlines } = guide()!, cells = cellsOf(move.piece).map(([x, y]) => `${x},${y}`).sort().join();
      assert(outlines.some((outline) => outline.cells.map(String).sort().join() === cells), "the move is outlined");
      const keys = keysFor(rules, player, move)!;
      press((keys.length > 0 ? keys : [...wayIn(rules, player.well, player.piece!, move)!, "hard"]).join(" "));
    }
  }

  return { timeline, player, clears, pressed, press, follow, guide, status, seen: () => timeline.seenBy(judge) };
}
