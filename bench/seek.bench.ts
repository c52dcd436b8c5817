/** Jumping about in an hour-long game, and running a day in which nothing happens. */
import { runGame } from "../src/match/run.ts";
import { createTimeline, type Timeline } from "../src/match/timeline.ts";
import { readGame } from "../src/record/read.ts";
import { below, createRandom } from "../src/sim/random.ts";
import { longGame } from "./long_game.ts";

const game = longGame(), random = createRandom(1, 0);

function playedThrough(): Timeline {
  const timeline = createTimeline(game);
  timeline.play(game.until);
  return timeline;
}

const timeline = playedThrough();
Deno.bench("a seek to any moment of an hour", () => timeline.seek(below(random, game.until)));
Deno.bench("running an hour, once on opening", { n: 3, warmup: 1 }, () => void playedThrough());

const IDLE_GAMES = { empty: { mode: "fruit" }, "an idle day": { mode: "fruit", gravity: false, until: 86_400_000 } };

for (const [name, file] of Object.entries(IDLE_GAMES)) {
  const baseline = name === "empty";
  Deno.bench(name, { group: "reading and running", baseline }, () => void runGame(readGame(file)));
  Deno.bench(name, { group: "windfall run", baseline, n: 10, warmup: 1 }, async () => {
    const args = ["task", "--quiet", "start", "run", "-"];
    const child = new Deno.Command(Deno.execPath(), { args, stdin: "piped", stdout: "null" }).spawn();
    await new Blob([JSON.stringify(file)]).stream().pipeTo(child.stdin);
    if (!(await child.status).success) throw new Error("windfall run failed");
  });
}
