import assert from "node:assert/strict";
import { createWarnings } from "../../src/platform/desktop/warnings.ts";

Deno.test("each warning is told once, on one line, in the terminal and in the window", () => {
  const printed: string[] = [], { warn, take } = createWarnings((line) => printed.push(line));
  for (const words of ["one\n\x1b[2J", "two", "two"]) warn(words);
  assert.deepEqual(printed, ["windfall: one [2J", "windfall: two"]);
  assert.deepEqual([take(), take()], [["one [2J", "two"], []]);
});

Deno.test("failures to store are one warning, whatever their causes", () => {
  const { cannotStore, take } = createWarnings(() => {});
  for (const cause of ["full", "locked"]) cannotStore(cause);
  assert.deepEqual(take(), ["You can play, but scores and settings may not be kept. full"]);
});
