import assert from "node:assert/strict";
import { fewestPresses, shortestKeys } from "../../src/bots/driving/finesse.ts";
import { modernRules } from "../../src/modes/parts/modern.ts";
import { landed, pieceAt } from "../../src/sim/piece.ts";
import { createWell } from "../../src/sim/well.ts";
import { referencePlacements, ruggedWell } from "./reference.ts";

const rules = modernRules(1);

function placing(name: string, [x, y]: [number, number], orientation: number, board: string[] = []) {
  const well = createWell(rules.size), shape = rules.shapes[name], paint = name.repeat(4);
  board.toReversed().forEach((row, y) => well.cells.set([...row].map((cell) => cell === "." ? 0 : 35), y * 10));
  const to = landed(well, pieceAt(shape, paint, [x, y, 0], orientation));
  return [rules, well, rules.place(well, shape, paint, 0)!, to] as const;
}

const pressesTo = (...place: Parameters<typeof placing>) => fewestPresses(...placing(...place));
const keysTo = (...place: Parameters<typeof placing>) =>
  shortestKeys(...placing(...place))?.map(({ action, held }) => held ? `hold ${action}` : action);

Deno.test("the shortest keys come in order, and say which are held", () => {
  assert.deepEqual([1, 3, 4, 8].map((x) => keysTo("O", [x, 5], 0)), [["hold left", "right"], ["left"], [], [
    "hold right",
  ]]);
  assert.deepEqual(keysTo("O", [0, 0], 0, ["##........", "..........", ".........."]), ["hold soft", "hold left"]);
  assert.equal(keysTo("O", [0, 0], 0, ["###.......", "..#.......", "..#......."]), undefined);
});

Deno.test("an O takes the presses of the usual finesse chart", () => {
  assert.deepEqual([0, 1, 2, 3, 4, 5, 6, 7, 8].map((x) => pressesTo("O", [x, 5], 0)), [1, 2, 2, 1, 0, 1, 2, 2, 1]);
});

Deno.test("a half turn is one press, and either pose with the same cells will do", () => {
  assert.equal(pressesTo("T", [4, 5], 2), 1);
  assert.equal(pressesTo("S", [4, 5], 2), 0);
});

Deno.test("a tuck counts its soft drop", () => {
  assert.equal(pressesTo("O", [0, 0], 0, ["##........", "..........", ".........."]), 2);
});

Deno.test("a sealed cave has no count", () => {
  assert.equal(pressesTo("O", [0, 0], 0, ["###.......", "..#.......", "..#......."]), undefined);
});

Deno.test("every reachable placement has a count", () => {
  Object.values(rules.shapes).forEach((shape, seed) => {
    const well = ruggedWell(rules.size, seed, 3 + 2 * seed);
    const from = rules.place(well, shape, shape.letter.repeat(4), 0)!;
    for (const { piece } of referencePlacements(rules, well, from).values()) {
      assert.notEqual(fewestPresses(rules, well, from, piece), undefined);
    }
  });
});
