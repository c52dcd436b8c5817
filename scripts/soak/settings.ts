/** Damaged settings: each gives settings that are fit to use, and one line for each fault. */
import assert from "node:assert/strict";
import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { readSettings } from "../../src/platform/shared/settings/read.ts";
import { writeSettings } from "../../src/platform/shared/settings/write.ts";
import { createRandom, pick } from "../../src/sim/random.ts";
import { translatable } from "../../tests/support/causes.ts";
import { mutated } from "./mutate.ts";
import type { Part } from "./part.ts";

const WHOLE = writeSettings(DEFAULT_SETTINGS);
/** Most of the file is comment, where damage does nothing. */
const BARE = WHOLE.replace(/#.*/g, "");

export const PART: Part<string> = {
  cases: (games) => Math.ceil(games / 50),
  caps: { ms: 2000, mebibytes: 128 },
  draw(seed) {
    const random = createRandom(seed, 0);
    return mutated(random, pick(random, [WHOLE, BARE, BARE]));
  },
  check(text) {
    const { settings, problems, state } = readSettings(text);
    for (const problem of problems) {
      assert.match(translatable(problem), /^[^\n\r]{1,500}$/, "a problem is one short line");
    }
    assert.deepEqual(readSettings(writeSettings(settings)), { settings, problems: [], state: "read" });
    return [state === "read" && problems.length > 0 ? "read in part" : state];
  },
};
