/** The bit-row move generator against a plain search, and the cost of judging finesse. */
import { fewestPresses } from "../src/bots/driving/finesse.ts";
import { BIT_SHAPES, boardOf } from "../src/bots/engines/modern/bit_rows.ts";
import { findMoves, MOST_MOVES, moveOf } from "../src/bots/engines/modern/moves.ts";
import { modernRules } from "../src/modes/parts/modern.ts";
import { referencePlacements, ruggedWell } from "../tests/bots/reference.ts";

const rules = modernRules(1), moves = new Int32Array(MOST_MOVES);
const cases = Object.values(BIT_SHAPES).map((shape, seed) => {
  const well = ruggedWell(rules.size, seed, 8);
  return { shape, well, board: boardOf(well), start: rules.place(well, shape.shape, shape.shape.letter.repeat(4), 0)! };
});

Deno.bench("bit rows", { group: "placements of seven shapes", baseline: true }, () => {
  for (const { board, shape, start } of cases) findMoves(board, shape, moveOf(start), true, moves);
});

Deno.bench("breadth-first reference", { group: "placements of seven shapes" }, () => {
  for (const { well, start } of cases) referencePlacements(rules, well, start);
});

const locks = cases.flatMap(({ well, start }) => {
  return [...referencePlacements(rules, well, start).values()].map(({ piece }) => ({ well, start, piece }));
});
let next = 0;

Deno.bench("fewest presses to one placement", () => {
  const { well, start, piece } = locks[next++ % locks.length];
  fewestPresses(rules, well, start, piece);
});
