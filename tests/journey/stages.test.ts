/** The Journey's own sixty stages. */
import assert from "node:assert/strict";
import { faultsInOrder, starsByStrength } from "../../scripts/journey/difficulty.ts";
import { briefOf } from "../../src/app/journey/words.ts";
import { movesOf, nextAction } from "../../src/journey/coach.ts";
import { GARDENS, STAGES } from "../../src/journey/gardens.ts";
import { GOAL_KINDS } from "../../src/journey/goals.ts";
import { judgeStage, starsEarned } from "../../src/journey/judge.ts";
import { isOpen, nextUp } from "../../src/journey/progress.ts";
import { type JourneyStage, solutionOf } from "../../src/journey/stage.ts";
import { runGame } from "../../src/match/run.ts";
import { createTimeline } from "../../src/match/timeline.ts";
import type { Game } from "../../src/record/game.ts";
import type { Action } from "../../src/sim/actions.ts";
import { canFall } from "../../src/sim/piece.ts";
import { ENGLISH } from "../../src/text/english.ts";
import RELEASED from "./released_ids.json" with { type: "json" };

Deno.test("a lesson in picking fruit is taught by lines of fruit, and not by full rows", () => {
  const lessons = STAGES.filter(({ coached, goals }) => coached > 0 && goals[0].kind === "pick");
  assert(lessons.length > 2);
  for (const stage of lessons) {
    runGame(solutionOf(stage), (event) => assert(event.kind !== "clear" || !event.marks.layers.length, stage.id));
  }
});

function start(stage: JourneyStage, game: Game = stage.game) {
  const judge = judgeStage(stage), timeline = createTimeline(game, { observers: [judge], keeps: "inputs" });
  const isOver = () => judge.statusOn(timeline) !== "open";
  const wait = (ms: number) => timeline.play(timeline.match.ms + ms, { stopsAt: isOver });
  function tap(action: Action) {
    for (const down of [true, false]) timeline.add({ ms: timeline.match.ms + 1, seat: 0, action, down });
    wait(1);
    while (timeline.match.players[0].clearing && !isOver()) wait(50);
  }
  return { player: timeline.match.players[0], isOver, wait, tap, stars: () => starsEarned(stage, judge, timeline) };
}

Deno.test("five gardens of twelve stages go through every family of rules, and no id has been lost", () => {
  assert.deepEqual(GARDENS.map(({ stages }) => stages.length), [12, 12, 12, 12, 12]);
  assert.deepEqual(GARDENS.map(({ stages }) => stages[0].game.mode.id), [
    "fruit",
    "harvest",
    "classic",
    "marathon",
    "box",
  ]);
  assert.deepEqual(STAGES.map(({ id }) => id).sort(), RELEASED);
  assert.deepEqual(new Set(STAGES.flatMap(({ goals }) => goals.map(({ kind }) => kind))), new Set(GOAL_KINDS));
});

Deno.test("each stage's stored solution earns three stars", () => {
  const short = STAGES.filter((stage) => {
    const solution = solutionOf(stage), game = start(stage, solution);
    game.wait(solution.until);
    return game.stars() < 3;
  });
  assert.deepEqual(short.map(({ id }) => id), []);
});

Deno.test("no stage gives three stars for dropping every piece as it comes", () => {
  const free = STAGES.filter((stage) => {
    const game = start(stage);
    while (!game.isOver()) game.tap("hard");
    return game.stars() === 3;
  });
  assert.deepEqual(free.map(({ id }) => id), []);
});

Deno.test("doing just what the coach says, and holding soft drop to the floor, follows each solution", () => {
  for (const stage of STAGES.filter(({ rival }) => !rival)) {
    const game = start(stage), { player } = game, moves = movesOf(stage).slice(0, 6);
    for (let presses = 0; player.pieces < moves.length && !game.isOver(); presses++) {
      const action = nextAction(stage.game.rules, player, moves[player.pieces]);
      assert(action && presses < 100, `${stage.id}, piece ${player.pieces + 1}`);
      do game.tap(action); while (action === "soft" && canFall(player.well, player.piece!));
    }
    assert.equal(player.pieces, moves.length, stage.id);
  }
});

Deno.test("each stage has its words, and marks that grow stricter", () => {
  const known = (key: string) => ENGLISH(key, {}, "") !== "";
  for (const stage of STAGES) {
    const { id, rival, coached, pieces = Infinity, stars } = stage;
    const said = Array.from({ length: coached }, (_, i) => `.piece${i + 1}`);
    for (const part of ["", ".lesson", ".hint", ...said, ...rival ? [".greets", ".wins", ".loses"] : []]) {
      assert(known(`stage-${id}${part}`), id + part);
    }
    assert.doesNotMatch(Object.values(briefOf(ENGLISH, stage)).join(), /[{$]|goal-|measure-/, id);
    assert(stars.three < stars.two && (stars.by !== "pieces" || stars.two < pieces), id);
  }
});

Deno.test("whichever one stage is never passed, all the others open", () => {
  for (const stuck of STAGES) {
    const stars = new Map<string, number>();
    for (const stage of STAGES) if (stage !== stuck && isOpen(stage, stars)) stars.set(stage.id, 1);
    assert.equal(stars.size, STAGES.length - 1, stuck.id);
  }
  const open = STAGES.flatMap((stage, i) => isOpen(stage, new Map()) ? [i + 1] : []);
  assert.deepEqual(open, [1, 2, 13, 14, 25, 26, 37, 38, 49, 50]);
});

Deno.test("the way on is after the furthest stage passed, and then back to those short of stars", () => {
  const starsOn = (...places: number[]) => new Map(places.map((place) => [STAGES[place].id, 3]));
  const places = [starsOn(), starsOn(0, 2), starsOn(0, 1, 59)].map((stars) => STAGES.indexOf(nextUp(stars)));
  assert.deepEqual(places, [0, 3, 2]);
});

// `deno task measure-journey` is the long form: every garden, five strengths and more tries.
Deno.test("in the Classic garden a stronger bot earns more stars, and each third is harder than the last", () => {
  const table = GARDENS[2].stages.map((stage) => starsByStrength(stage, [1, 2, 3], 2));
  assert.deepEqual(faultsInOrder(table), []);
  assert.notDeepEqual(faultsInOrder(table.toReversed()), []);
});
