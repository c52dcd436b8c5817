import assert from "node:assert/strict";
import { dailySetup } from "../../src/app/progress/daily.ts";
import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { runGame } from "../../src/match/run.ts";
import { selfPlay } from "../../src/match/self_play.ts";
import { FRUIT } from "../../src/modes/fruit.ts";
import { MODES } from "../../src/modes/list.ts";
import { dayOf } from "../../src/record/daily.ts";
import { readGame } from "../../src/record/read.ts";
import { recording, writeGame } from "../../src/record/write.ts";
import { shownText } from "../../src/scene/runs.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { lose, memoryHistory, type Pretend, startApp } from "../support/pretend_desktop.ts";
import { layersOf, quadsOf } from "../support/scene_text.ts";

/** Its first drop bursts three apples and then three bananas, for 90 points. */
const CHAIN = { board: ["aa.bb....."], queue: [{ shape: "I", at: [2, 10], turns: 1, fruits: "abpo" }] };

function withBest(mode: string, score: number, ms = 0) {
  const history = memoryHistory(), entry = { mode, variant: "{}", name: "", status: "over", ranked: true } as const;
  history.save({ ...entry, id: history.newId(), score, lines: 7, level: 1, ms }, {
    game: readGame({ mode }),
    details: {},
  });
  return history;
}

function playDaily(date: string, history = memoryHistory()) {
  const game = startApp({ date, history, framesPerSecond: 1 });
  for (const words of ["Daily game", "Play today's game"]) game.click(words);
  game.wait(3000);
  return game;
}

const spritesOf = (game: Pretend) => quadsOf(layersOf(game.picture())).filter(({ kind }) => kind === 2).length;

Deno.test("each day's game is fixed for good, whatever the hour", () => {
  const dealt = (time: string) => {
    const { mode, seed } = dailySetup(dayOf(Date.parse(time)), DEFAULT_SETTINGS, true).game;
    return `${mode.id} ${seed}`;
  };
  assert.equal(dealt("2030-01-07T00:00:00Z"), dealt("2030-01-07T15:59:59-08:00"));
  assert.deepEqual([7, 8, 9, 10, 11, 12, 13].map((day) => dealt(`2030-01-${String(day).padStart(2, "0")}`)), [
    "fruit 3964357969",
    "classic 2323826434",
    "harvest 683294899",
    "orchard 3337730660",
    "marathon 1697199125",
    "fruit 56667590",
    "box 2711103351",
  ]);
});

Deno.test("every day of the week lasts three minutes, can be scored in, and is recorded with its limit", () => {
  for (let day = 0; day < 7; day++) {
    const { game, inputs, match } = selfPlay(dailySetup(day, DEFAULT_SETTINGS, true).game, {
      strengths: [2],
      pieces: Infinity,
      records: true,
    });
    assert.deepEqual([match.ms, match.status, match.players[0].score > 0], [180_000, "won", true], game.mode.id);
    assert.equal(hashMatch(runGame(readGame(JSON.parse(writeGame(recording(game, inputs, match)))))), hashMatch(match));
  }
});

Deno.test("only the first try counts, even if it is given up, and its result is copied as text", () => {
  const game = playDaily("2030-01-07");
  assert(game.shows("TIME LEFT"));
  lose(game);
  const { score } = game.stored().player;
  game.click("Copy the result");
  assert.match(
    game.seen.clipboard,
    new RegExp(`^Windfall, 2030-01-07: Fruit\nScore: ${score}\nLongest chain: \\d\nStreak: 1 day$`),
  );
  game.click("Play again");
  game.tap("ArrowLeft ArrowLeft Space");
  lose(game);
  assert.deepEqual(game.history.top(FRUIT, '{"daily":true}').map((entry) => entry.score), [score]);
  assert.deepEqual([game.history.achievements("daily/").get("daily/2030-01-07/score"), game.history.top(FRUIT, "{}")], [
    score,
    [],
  ]);

  const quitter = playDaily("2030-01-07");
  quitter.tap("KeyR");
  lose(quitter);
  assert.equal(quitter.history.achievements("daily/").get("daily/2030-01-07/score"), 0);
});

Deno.test("a first try that was left can be carried on, and still counts", () => {
  const first = playDaily("2030-01-07");
  first.tap("Space");
  first.close();
  const game = startApp({ history: first.history });
  game.tap("Enter Enter Space Escape");
  game.click("Other games");
  game.tap("Escape");
  game.click("Daily game");
  assert(!game.shows("for fun"));
  game.click("Carry on with today's game");
  game.wait(3000);
  lose(game);
  assert(game.stored().entry.ranked);
  assert.equal(game.history.achievements("daily/").get("daily/2030-01-07/score"), game.stored().player.score);
});

Deno.test("a page left open past midnight turns to the new day, and claims nothing of the old", () => {
  const game = startApp({ date: "2030-01-07T23:59:59Z" });
  game.click("Daily game");
  game.wait(2000);
  game.tap("Enter");
  assert(game.shows("2030-01-08") && game.history.achievements("daily/").size === 0);
});

Deno.test("a rematch without gravity is no high score", () => {
  const players = [{ inputs: [[1, "resign"]] }, { inputs: [[1, "resign"]] }];
  const game = startApp({ play: readGame({ mode: "fruit", gravity: false, players }) });
  game.wait(1100);
  game.click("Rematch");
  game.wait(3000);
  lose(game, "Space Enter");
  assert.deepEqual([game.stored().state.status, game.history.top(FRUIT, "{}")], ["over", []]);
});

Deno.test("the title shows the streak, which lasts through the next day and is broken by a day missed", () => {
  const history = memoryHistory();
  for (const date of ["2030-01-04", "2030-01-06", "2030-01-07"]) playDaily(date, history).send({ kind: "close" });
  const shown = ["2030-01-07", "2030-01-08T23:59Z", "2030-01-09"].map((date) =>
    shownText(startApp({ date, history }).picture()).find(({ words }) => /^\d+ days?$/.test(words))?.words
  );
  assert.deepEqual(shown, ["2 days", "2 days", undefined]);
});

Deno.test("every mode but versus has three marks, each harder than the last", () => {
  for (const { id, marks, byTime } of MODES.filter(({ id }) => id !== "versus")) {
    assert.deepEqual([marks?.length, marks], [3, marks?.toSorted((a, b) => byTime ? b - a : a - b)], id);
  }
});

Deno.test("the best shows during play until it is beaten, and the result then celebrates", () => {
  const game = startApp({ file: { mode: "fruit", players: [CHAIN] }, history: withBest("fruit", 50) });
  assert(game.shows("SCORE · BEST 50"));
  game.tap("Space");
  game.wait(600);
  assert(game.shows("SCORE · NEW BEST!"));
  lose(game);
  assert(game.shows("A new best!") && game.shows("LONGEST CHAIN 2") && game.shows("FRUIT PICKED"));
  assert(!game.shows("PIECES A SECOND"));
  assert(startApp({ mode: "sprint", history: withBest("sprint", 0, 95_000) }).shows("TIME · BEST 1:35.0"));
});

Deno.test("a medal is announced when it is first earned, and an old score earns one too", () => {
  const players = [{ board: Array(4).fill("#########."), queue: [{ shape: "I", at: [9, 12], turns: 1 }] }];
  const history = memoryHistory(),
    headlines = [1, 2].map(() => {
      const game = startApp({ file: { mode: "ultra", players }, history });
      game.tap("Space");
      lose(game);
      return game.shows("A bronze medal!") || game.shows("A new best");
    });
  assert.deepEqual([headlines, history.top(MODES.find(({ id }) => id === "ultra")!, "{}").length], [[true, false], 2]);

  const game = startApp({ history: withBest("classic", 30_000, 3_900_000) });
  game.click("Records");
  assert(["1 Games finished", "1 h 5 min", "7 Rows and layers", "Silver 30,000 Best in Classic"].every(game.shows));
});

Deno.test("a win has a garland and a loss has none, nor the sound of a win", () => {
  const endings = [[0, 1], [1, 0]].map((resigns) => {
    const game = startApp({
      settings: { ...DEFAULT_SETTINGS, seats: { versus: ["keys", "bot1"], race: [] } },
      newBot: () => ({ tell: () => assert(resigns[1] === 0), quit() {} }),
    });
    game.tap("Enter ArrowUp Enter");
    game.wait(4200);
    if (resigns[0]) lose(game);
    return {
      sprites: spritesOf(game),
      sound: game.seen.cues.findLast(({ name }) => name === "win" || name === "lose")!.name,
    };
  });
  assert.deepEqual(endings.map(({ sound }) => sound), ["win", "lose"]);
  assert(endings[0].sprites > endings[1].sprites + 20);
});

Deno.test("the profile adds up the fruit picked and the longest chain, but not from practice", () => {
  const game = startApp({ file: { mode: "fruit", timeLimit: 1000, players: [CHAIN] } });
  game.tap("Space");
  game.wait(2200);
  const practice = startApp({
    play: readGame({ mode: "fruit", timeLimit: 1000, players: [CHAIN] }),
    history: game.history,
  });
  practice.tap("Space");
  practice.wait(2200);
  const later = startApp({ history: game.history });
  later.click("Records");
  assert(later.shows("6 Fruit picked 2 Longest chain") && later.shows("MINUTES PLAYED EACH DAY"));
});
