import assert from "node:assert/strict";
import type { Keystroke } from "../../src/bots/driving/finesse.ts";
import { createTimeline } from "../../src/match/timeline.ts";
import type { PieceAction } from "../../src/sim/actions.ts";
import { type Piece, pieceAt } from "../../src/sim/piece.ts";
import { createRandom } from "../../src/sim/random.ts";
import { DRILLS } from "../../src/training/drills.ts";
import { dealTargets, judgeTarget, keysToTarget } from "../../src/training/finesse_drill.ts";
import { trainingGame } from "../../src/training/training_game.ts";

const { rules } = trainingGame(0, []);
const taps = (actions: string) => actions.split(" ").map((action) => ({ action: action as PieceAction, held: false }));

function verdictOf(target: Piece, keys: readonly Keystroke[]) {
  const judge = judgeTarget(rules, target, keysToTarget(rules, target).length);
  const timeline = createTimeline(trainingGame(0, [target.shape]), { observers: [judge] });
  for (const { action, held } of keys) {
    const ms = timeline.match.ms + 1, upMs = ms + (held ? 500 : 10);
    timeline.add({ ms, seat: 0, action, down: true });
    timeline.add({ ms: upMs, seat: 0, action, down: false });
    timeline.play(upMs);
  }
  return timeline.seenBy(judge).verdict;
}

Deno.test("a drill deals every place once, and the keys that it shows for each are clean in the engine", () => {
  const dealt = DRILLS.map((drill) => dealTargets(rules, drill, createRandom(1, 0)));
  assert.deepEqual(dealt.map(({ length }) => length), [162, 9, 17, 34, 102]);
  for (const target of dealt[0]) {
    assert.equal(verdictOf(target, [...keysToTarget(rules, target), ...taps("hard")]), "clean");
  }
});

Deno.test("a try is clean by any shortest way, and not by a longer one, another place or the hold", () => {
  const besideWall = pieceAt(rules.shapes.O, "OOOO", [1, 0, 0], 0),
    upright = pieceAt(rules.shapes.S, "SSSS", [3, 1, 0], 3);
  assert.deepEqual(keysToTarget(rules, besideWall), [{ action: "left", held: true }, ...taps("right")]);
  assert.deepEqual(
    ["left left left hard", "left hard", "hold", "left"].map((keys) => verdictOf(besideWall, taps(keys))),
    ["wasteful", "elsewhere", "held", undefined],
  );
  assert.deepEqual(["ccw hard", "cw left hard"].map((keys) => verdictOf(upright, taps(keys))), ["clean", "wasteful"]);
});
