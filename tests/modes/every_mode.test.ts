/** Properties that a mode has just by being in the list. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { MODES } from "../../src/modes/list.ts";
import { defaultOptions } from "../../src/modes/mode.ts";
import type { Game } from "../../src/record/game.ts";
import { readGame, readGames } from "../../src/record/read.ts";
import { createTimeline } from "../../src/match/timeline.ts";
import { stateLine } from "../../src/match/state_line.ts";
import { writeGame } from "../../src/record/write.ts";
import type { GameEvent } from "../../src/sim/events.ts";
import type { Match } from "../../src/sim/state.ts";
import { nextChangeMs } from "../../src/sim/step.ts";
import { type GameFile, solo, stateAt, type Values } from "../support/games.ts";
import { assertCellsAddUp, assertNoOverlap } from "../support/invariants.ts";
import { randomGame, randomInputs, randomOptions } from "../support/random_games.ts";

const RUNS = { seed: 1, numRuns: 12 };

/** Calls `look` after every tick, with that tick's events. */
function watch(game: Game, look: (match: Match, events: GameEvent[]) => void): void {
  const timeline = createTimeline(game, { keeps: "inputs", skipsIdle: false });
  const { match } = timeline, events = [...timeline.firstEvents];
  look(match, events.splice(0));
  while (match.status === "playing" && match.ms < game.until) {
    timeline.play(match.ms + 1, { listen: (event) => events.push(event) });
    look(match, events.splice(0));
  }
}

const VARIANTS = MODES.flatMap((mode) => {
  const { rules } = mode.options;
  const sets: Values[] = rules && "choices" in rules ? rules.choices.map((rules) => ({ rules })) : [{}];
  return sets.map((options) => ({ mode, options, name: [mode.id, ...Object.values(options)].join(" ") }));
});

for (const { mode, options, name } of VARIANTS) {
  const games = randomGame(mode, { options });
  const forGames = (check: (game: Game, file: GameFile) => void): Promise<void> => {
    return fc.assert(fc.property(games, (file) => check(readGame(file), file)), RUNS);
  };

  Deno.test(`${name}: no piece overlaps or leaves the well, and the cells add up`, async () => {
    const seen = new Set<string>();
    await forGames((game, file) => {
      let boards = file.players!.map((seat) => seat.board!);
      watch(game, (match, events) => {
        if (events.length === 0) return;
        const { players } = stateLine(game, match);
        players.forEach((player, seat) => {
          assertNoOverlap(game.rules.size, player);
          assertCellsAddUp(game.rules.size, boards[seat], events.filter((event) => event.seat === seat), player.board);
        });
        boards = players.map((player) => player.board);
        for (const { kind } of events) seen.add(kind);
      });
    });
    assert.ok(seen.has("lock") && seen.has("clear"), "the random games never cleared anything");
  });

  Deno.test(`${name}: without an input, nothing happens before the next change that was foretold`, async () => {
    await forGames((game) => {
      const inputTimes = new Set(game.inputs.map((input) => input.ms));
      let foretoldMs = 0;
      watch(game, (match, events) => {
        const pressed = inputTimes.has(match.ms);
        if (events.length > 0 && !pressed) assert.ok(foretoldMs <= match.ms, `${events[0].kind} at ${match.ms}`);
        // The loop asks once and then sleeps, so the answer has to last.
        if (pressed || match.ms >= foretoldMs) foretoldMs = nextChangeMs(match, game.rules);
        assert.ok(foretoldMs > match.ms);
      });
    });
  });

  Deno.test(`${name}: a written game reads back as the same game`, async () => {
    await forGames((game) => {
      const text = writeGame(game);
      const [again] = readGames(new TextEncoder().encode(text));
      assert.deepEqual({ ...again, rules: null }, { ...game, rules: null });
      assert.equal(writeGame(again), text);
    });
  });

  Deno.test(`${name}: the seed decides the pieces`, () => {
    const hashes = [1, 1, 2, 2 ** 32 + 1].map((seed) => stateAt(solo(mode.id, { seed, options })).hash);
    assert.equal(hashes[0], hashes[1]);
    assert.equal(new Set(hashes).size, 3);
  });

  const { lockDelay, actions } = mode.rules({ ...defaultOptions(mode), ...options });
  // Modern rules alone have kicks that lift a piece.
  if (lockDelay) continue;

  Deno.test(`${name}: no keys leave the first piece's pivot higher than none would`, async () => {
    const keys = randomInputs(actions.filter((action) => action !== "hard" && action !== "hold"), 150);
    await fc.assert(
      fc.property(randomOptions(mode), fc.nat(), keys, (drawn, seed, inputs) => {
        const game = readGame(solo(mode.id, { seed, options: { ...drawn, ...options }, inputs }));
        const idle = createTimeline({ ...game, inputs: [] });
        watch(game, (match) => {
          idle.play(match.ms);
          const [steered] = match.players, [left] = idle.match.players;
          if (steered.pieces > 0 || left.pieces > 0) return;
          assert.ok(steered.piece!.y <= left.piece!.y, `higher at ${match.ms} ms`);
        });
      }),
      RUNS,
    );
  });
}

Deno.test("the list holds the fourteen modes, each with the options and defaults of the rule book", () => {
  const box = { level: 1, size: 5, height: 10, bricks: "flat" };
  assert.deepEqual(Object.fromEntries(MODES.map((mode) => [mode.id, defaultOptions(mode)])), {
    fruit: { level: 1, kicks: false },
    harvest: { level: 1 },
    classic: { level: 1, kicks: false },
    can: { level: 1 },
    box: { ...box, goal: 10 },
    orchard: { ...box, goal: 0 },
    marathon: { level: 1, goal: 150 },
    sprint: { level: 1, goal: 40 },
    ultra: { level: 1 },
    dig: { level: 1, goal: 18 },
    master: { level: 1 },
    survival: { level: 1 },
    zen: { level: 1 },
    versus: { ...box, rules: "classic", rounds: 2, leftLevel: 0, rightLevel: 0, kicks: false },
  });
});
