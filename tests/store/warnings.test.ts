import assert from "node:assert/strict";
import { createWarnings } from "../../src/platform/desktop/warnings.ts";
import { ENGLISH } from "../../src/text/english.ts";

Deno.test("each warning is told once, on one line, in the terminal and in the window's own language", () => {
  const printed: string[] = [], { warn, take } = createWarnings((line) => printed.push(line));
  for (const problem of ["one\n\x1b[2J", "two", "two"]) warn("stored-settings-mistake", { path: "a", problem });
  assert.deepEqual(printed, ["windfall: a, one [2J", "windfall: a, two"]);
  assert.deepEqual([take((_, values) => `¡${values!.problem}!`), take(ENGLISH)], [["¡one [2J!", "¡two!"], []]);
});

Deno.test("failures to store are one warning, whatever their causes", () => {
  const { cannotStore, take } = createWarnings(() => {});
  for (const cause of ["database or disk is full", "database is locked"]) cannotStore("a", new Error(cause));
  assert.deepEqual(take(ENGLISH), ["You can play, but scores and settings may not be kept. a: the disk is full"]);
});
