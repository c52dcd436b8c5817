/** The short form of `deno task soak`, for the parts that need no permissions. A failure names its seed. */
import assert from "node:assert/strict";
import { PART as GAME_FILES } from "../scripts/soak/game_files.ts";
import { PART as GAMES } from "../scripts/soak/games.ts";
import type { Part } from "../scripts/soak/part.ts";
import { PART as ROOMS } from "../scripts/soak/rooms.ts";
import { PART as SCREENS } from "../scripts/soak/screens.ts";
import { PART as SETTINGS } from "../scripts/soak/settings.ts";

/** `outcomes` must all occur, or the cases are too tame to show anything. */
function soakBriefly(name: string, part: Part, cases: number, outcomes: readonly string[]): void {
  Deno.test(name, async () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < cases; seed++) {
      try {
        for (const word of await part.check(await part.draw(seed))) seen.add(word);
      } catch (cause) {
        throw new Error(`failed at seed ${seed}`, { cause });
      }
    }
    assert.deepEqual(outcomes.filter((word) => !seen.has(word)), []);
  });
}

soakBriefly("random games keep the invariants", GAMES, 600, ["clear", "garbage", "end", "replayed"]);
soakBriefly("a damaged game file is read or refused in one line", GAME_FILES, 600, ["read", "refused", "not JSON"]);
soakBriefly("damaged settings give usable ones, and a line for each fault", SETTINGS, 200, ["read", "read in part"]);
soakBriefly("random events crash no screen, and leave a way out", SCREENS, 16, ["Paused", "Records", "Settings"]);
soakBriefly("rooms on bad lines agree on every round", ROOMS, 12, [
  ...["classic", "fruit", "modern", "box", "harvest", "race"].map((rules) => `${rules} round`),
  "garbage arrived",
  "resumed",
]);
