/** What a bot is told through a game, and what it keeps from piece to piece. */
import assert from "node:assert/strict";
import type { Bot, BotMessage, BotReply } from "../../src/bots/bot.ts";
import { createEngine, instantBot } from "../../src/bots/engines/engine.ts";
import { BIT_SHAPES } from "../../src/bots/engines/modern/bit_rows.ts";
import { planModern, prepareModern } from "../../src/bots/engines/modern/plan.ts";
import { createTree } from "../../src/bots/engines/modern/tree.ts";
import WEIGHTS from "../../src/bots/engines/weights.json" with { type: "json" };
import { runGame } from "../../src/match/run.ts";
import { selfPlay } from "../../src/match/self_play.ts";
import { MODES } from "../../src/modes/list.ts";
import { modernRules } from "../../src/modes/parts/modern.ts";
import { readGame } from "../../src/record/read.ts";
import { recording, writeGame } from "../../src/record/write.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import type { Match } from "../../src/sim/state.ts";
import { fly } from "./flight.ts";

const kindsOf = (told: BotMessage[]) => told.map(({ kind }) => kind).join(" ");

for (const { id: mode } of MODES.filter(({ id }) => id !== "dig")) {
  Deno.test(`${mode}: a bot is started once, and then told only of moves and new pieces`, () => {
    assert.match(kindsOf(fly({ mode, seed: 2 }, 15).told), /^start suggest play(( newPiece)+ suggest play){14}$/);
  });
}

Deno.test("garbage stops a bot and starts it again from the board as it is", () => {
  const beforeTick = ({ ms, players }: Match) => ms === 20 && players[0].incoming.push({ rows: 2, readyMs: ms });
  const { told } = fly({ mode: "versus" }, 3, { beforeTick });
  assert.equal(kindsOf(told), "start suggest play stop start suggest play newPiece suggest play");
});

/** The answers to a game's messages, and how many placements were judged while a question waited. */
function answers(told: BotMessage[], { keeps, thinksAhead }: { keeps: boolean; thinksAhead: boolean }) {
  const tree = createTree(WEIGHTS.attacking, BIT_SHAPES, modernRules(1).deal), replies: BotReply[] = [];
  const engine = createEngine((reply) => replies.push(reply), () => ({
    prepare: (question) => prepareModern(tree, question),
    search(question) {
      if (!keeps) tree.root = undefined;
      return planModern(tree, question);
    },
  }));
  let judged = 0;
  for (const message of told) {
    const before = tree.judged;
    engine.tell(message);
    if (message.kind === "suggest" || thinksAhead) { while (engine.think()); }
    if (message.kind === "suggest") judged += tree.judged - before;
  }
  return { replies, judged };
}

Deno.test("a kept search saves work, thinking ahead saves more, and neither changes an answer", () => {
  const { told } = fly({ mode: "marathon", seed: 4 }, 25, { strength: 4 });
  const afresh = answers(told, { keeps: false, thinksAhead: false });
  const kept = answers(told, { keeps: true, thinksAhead: false });
  const ahead = answers(told, { keeps: true, thinksAhead: true });
  assert.deepEqual([kept.replies, ahead.replies], [afresh.replies, afresh.replies]);
  assert(kept.judged < 0.8 * afresh.judged && ahead.judged < 0.8 * kept.judged, `${afresh.judged} ${kept.judged}`);
});

Deno.test("a bot that is playing for a perfect clear, which keeps no search, does not think ahead", () => {
  const engine = createEngine(() => {}), [start, suggest, play] = fly({ mode: "marathon" }, 1).told;
  for (const message of [start, suggest]) engine.tell(message);
  while (engine.think());
  engine.tell(play);
  assert(!engine.think());
});

Deno.test("a search under way is cancelled by a stop, or by a newer question", () => {
  const [start, suggest] = fly({ mode: "marathon" }, 1).told;
  for (const [next, answered] of [[{ kind: "stop" }, []], [{ ...suggest, id: 7 }, [7]]] as [BotMessage, number[]][]) {
    const ids: number[] = [], engine = createEngine((reply) => reply.kind === "suggestion" && ids.push(reply.id));
    engine.tell(start);
    engine.tell(suggest);
    assert(engine.think());
    engine.tell(next);
    while (engine.think());
    assert.deepEqual(ids, answered);
  }
});

const FAULTY: Record<string, () => Bot> = {
  throws: () => ({ tell: () => assert.fail("out of ideas"), quit() {} }),
  "reports an error": () => ({ tell() {}, quit() {}, reply: { kind: "error", cause: "out of ideas" } }),
};

for (const [how, faulty] of Object.entries(FAULTY)) {
  Deno.test(`a bot that ${how} forfeits its seat, the others play on, and the recording is true`, () => {
    const forfeits: unknown[] = [];
    const { game, inputs, match } = selfPlay(readGame({ mode: "versus" }), {
      strengths: [3, 3, 3],
      pieces: 5,
      records: true,
      newBot: (seat) => seat === 1 ? faulty() : instantBot(),
      onForfeit: (...forfeit) => forfeits.push(forfeit),
    });
    assert.deepEqual(forfeits, [[1, "out of ideas"]]);
    assert.deepEqual(match.players.map(({ outcome }) => outcome), [null, "resigned", null]);
    const replayed = runGame(readGame(JSON.parse(writeGame(recording(game, inputs, match)))));
    assert.equal(hashMatch(replayed), hashMatch(match));
  });
}
