import assert from "node:assert/strict";
import { fly } from "./flight.ts";

Deno.test("a bot is told of the bag just what a player could count from the pieces seen", () => {
  const seen: string[] = [];
  let asked = 0;
  for (const message of fly({ mode: "marathon", seed: 5 }, 16, { strength: 3 }).told) {
    if (message.kind === "start") seen.push(...message.position.queue.map(({ shape }) => shape));
    if (message.kind === "newPiece") seen.push(message.piece.shape);
    if (message.kind !== "suggest") continue;
    const drawn = seen.slice(7 * Math.floor((seen.length - 1) / 7));
    assert.deepEqual(message.situation.bag, [..."IJLOSTZ"].filter((shape) => !drawn.includes(shape)));
    asked++;
  }
  assert(asked >= 16);
});

Deno.test("a bot is told of no bag where a game file chose the pieces", () => {
  const { told } = fly({ mode: "marathon", players: [{ queue: [..."TTTTTTIII"] }] }, 1);
  assert.deepEqual(told.flatMap((message) => message.kind === "suggest" ? [message.situation.bag] : []), [undefined]);
});

Deno.test("previews beyond those that a bot uses do not upset its count of the bag", () => {
  const plans = (previews: number) => fly({ mode: "marathon", seed: 1, options: { previews } }, 8).plans;
  assert.deepEqual(plans(7), plans(5));
});
