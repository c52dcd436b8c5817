import assert from "node:assert/strict";
import { MODES } from "../../src/modes/list.ts";
import { VERSUS } from "../../src/modes/versus.ts";
import { runGame } from "../../src/match/run.ts";
import { differences } from "../../src/match/verify.ts";
import { RECORDED_GAMES } from "../support/recorded_games.ts";

for (const { name, game } of RECORDED_GAMES) {
  Deno.test(`the recorded game ${name} still gives its result, and clears something`, () => {
    assert.deepEqual(differences(game, game.result!), []);
    let cleared = 0;
    runGame(game, (event) => cleared += event.kind === "clear" ? event.marks.cells.length : 0);
    assert.ok(cleared > 0);
  });
}

Deno.test("every mode and every set of versus rules has a recorded game", () => {
  const games = RECORDED_GAMES.map(({ game }) => game).filter((game) => game.gravity);
  for (const mode of MODES) assert.ok(games.some((game) => game.mode === mode), `none of ${mode.id}`);
  const { rules } = VERSUS.options;
  assert.ok("choices" in rules);
  for (const set of rules.choices) assert.ok(games.some((game) => game.options.rules === set), `none of versus ${set}`);
});

Deno.test("the games with held keys depend on their handling", () => {
  const held = RECORDED_GAMES.filter(({ name }) => name.startsWith("held-"));
  assert.ok(held.length > 0);
  for (const { name, game } of held) {
    assert.match(differences({ ...game, players: [] }, game.result!).join(), /score|lines/, name);
  }
});

Deno.test("each value that differs is named, with what was recorded and what was played", () => {
  const { game } = RECORDED_GAMES.find(({ name }) => name === "versus-classic")!;
  const result = game.result!, [left, right] = result.players;
  assert.deepEqual(differences(game, { ms: 5, hash: "0", players: [left, { ...right, score: 1 }] }), [
    `ms is recorded as 5 but plays as ${result.ms}`,
    `hash is recorded as "0" but plays as "${result.hash}"`,
    `players[1].score is recorded as 1 but plays as ${right.score}`,
  ]);
  assert.deepEqual(differences(game, { ...result, players: [left] }), [
    "the number of players is recorded as 1 but plays as 2",
  ]);
});
