/** The exact search behind `solve`, and the bot's own play for perfect clears. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { guessFutures } from "../../src/bots/engines/modern/bag.ts";
import { BIT_SHAPES, type Board, boardOf, emptyBoard } from "../../src/bots/engines/modern/bit_rows.ts";
import { findMoves, lockMove, MOST_MOVES, moveTop, spawnMove } from "../../src/bots/engines/modern/moves.ts";
import { runGame } from "../../src/match/run.ts";
import { selfPlay } from "../../src/match/self_play.ts";
import { emptyingInputs } from "../../src/match/solve.ts";
import { modernRules } from "../../src/modes/parts/modern.ts";
import { readGame } from "../../src/record/read.ts";
import { inputEntries } from "../../src/record/write.ts";
import { stackHeight } from "../../src/sim/well.ts";
import { fly } from "./flight.ts";

const NAMES = [..."IOTLJSZ"];
const OPENER = ["....######", "...#######", "..########", "...#######"];

/** Whether it is solved. If so, the inputs are put in the file and must empty the board. */
function solves(player: object, file: object = {}): boolean {
  const withInputs = (inputs: unknown[]) => readGame({ mode: "marathon", ...file, players: [{ ...player, inputs }] });
  const inputs = emptyingInputs(withInputs([]));
  if (!inputs) return false;
  const [{ well, pieces }] = runGame(withInputs(inputEntries(inputs))).players;
  assert(stackHeight(well) === 0 && pieces > 0 && inputs.every(({ action }) => action !== "flip"));
  return true;
}

function orders(names: readonly string[], length: number): string[][] {
  if (length === 0) return [[]];
  return names.flatMap((name) => orders(names.filter((n) => n !== name), length - 1).map((rest) => [name, ...rest]));
}

Deno.test("514 of the 840 queues finish the usual opener, as solution-finder has it", () => {
  assert.equal(orders(NAMES, 4).filter((queue) => solves({ board: OPENER, queue })).length, 514);
});

Deno.test("four rows are solved from an empty board, whatever the speed, the waits and the handling", () => {
  const player = { queue: [..."SZTOILJZSLT"], handling: { softFactor: "instant" } };
  for (const file of [{}, { options: { level: 20, lockDelay: 100 } }, { mode: "master" }, { gravity: false }]) {
    assert(solves(player, file), JSON.stringify(file));
  }
});

Deno.test("only the file's own pieces are used, with its hold and its rules", () => {
  const board = ["###....###"];
  assert(!solves({ board }) && !solves({ board, queue: ["S"] }));
  assert(solves({ board, queue: ["S"], hold: "I" }) && solves({ board, queue: ["S", "I"] }));
  assert(!solves({ board, queue: ["S", "I"] }, { options: { hold: false } }));
  assert(solves({ board, queue: [{ shape: "I", at: [1, 10], turns: 1 }] }));
  assert(!solves({ board, queue: [{ shape: "I", at: [1, 0] }] }), "it appears in the stack");
  assert(!solves({ board: Array(5).fill("########.."), queue: [..."IIOOLLJJ"] }), "five rows");
  assert(!solves({ board, queue: ["I"] }, { mode: "dig" }), "garbage rises");
});

Deno.test("cells that float over an empty row are cleared without it", () => {
  assert(solves({ board: ["###...####", "####.#####", ".........."], queue: ["T"] }));
});

const moves = new Int32Array(MOST_MOVES);

/** Tries everything. `hand` is the pieces still to be placed, of which either of the first two may come next. */
function canEmpty(board: Board, height: number, hand: readonly string[]): boolean {
  return hand.slice(0, 2).some((name, i) => {
    const shape = BIT_SHAPES[name], after = emptyBoard();
    return moves.slice(0, findMoves(board, shape, spawnMove(board, shape, 1)!, false, moves)).some((move) => {
      if (moveTop(shape, move) > height) return false;
      const rows = lockMove(board, shape, move, after);
      return after.top === 0 || canEmpty(after, height - rows, hand.toSpliced(i, 1));
    });
  });
}

Deno.test("no short cut of the search loses a solution", async () => {
  const cases = fc.record({
    width: fc.integer({ min: 4, max: 7 }),
    filled: fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 4 }),
    queue: fc.array(fc.constantFrom(...NAMES), { minLength: 3, maxLength: 5 }),
  });
  const answers = (await fc.sample(cases, { seed: 1, numRuns: 100 })).map(({ width, filled, queue }) => {
    const board = filled.map((cells) => "#".repeat(cells).padEnd(width, ".")), file = { options: { width } };
    const [{ well }] = runGame(readGame({ mode: "marathon", ...file, players: [{ board }] })).players;
    const solved = solves({ board, queue }, file);
    assert.equal(solved, canEmpty(boardOf(well), 4, queue), `${board} ${queue}`);
    return solved;
  });
  assert(answers.filter((solved) => solved).length > 8 && answers.includes(false));
});

Deno.test("guesses at the future finish the bag before they open another", () => {
  const { deal } = modernRules(1), sorted = (names: string[]) => names.toSorted().join("");
  const told = guessFutures(deal, [..."IOTLJS"], ["T", "Z"], 10, 9);
  assert(told.every((future) => sorted(future.slice(0, 2)) === "TZ" && sorted(future.slice(2)) === "IJLOSTZ"));
  assert(new Set(told.map(String)).size > 5);
  // Two Ts together can only be the end of one bag and the start of the next.
  assert(guessFutures(deal, [..."TTIOLJ"], undefined, 10, 2).every((future) => sorted(future) === "SZ"));
});

Deno.test("the strongest bot makes perfect clears one after another, even at full speed", () => {
  for (const level of [1, 20]) {
    const { events, match } = fly({ mode: "marathon", seed: 1, options: { level } }, 50);
    assert(events.filter((event) => event.kind === "clear" && event.emptied).length >= 4);
    assert(match.players[0].attack >= 50);
  }
});

Deno.test("a bot cancels waiting garbage before it can rise", () => {
  const board = ["#########.", "#########.", "#########.", "#########.", "#########.", "########.#"].flatMap((
    row,
  ) => [row, row]);
  const attackWith = (rows: number): number => {
    const game = readGame({ mode: "marathon", players: [{ board, queue: [..."OILJSZT"] }] });
    const timeline = selfPlay(game, {
      strengths: [5],
      pieces: 1,
      stopsAt({ match: { ms, players: [{ incoming }] } }) {
        if (ms === 0 && incoming.length === 0 && rows > 0) incoming.push({ rows, readyMs: 0 });
        return false;
      },
    });
    return timeline.match.players[0].attack;
  };
  assert.equal(attackWith(4), 4);
});
