import assert from "node:assert/strict";
import { changed, DEFAULT_SETTINGS, type SeatChoice, type Settings } from "../../src/app/settings/settings.ts";
import type { Bot } from "../../src/bots/bot.ts";
import { instantBot } from "../../src/bots/engines/engine.ts";
import { runGame } from "../../src/match/run.ts";
import { FRUIT } from "../../src/modes/fruit.ts";
import { SPRINT } from "../../src/modes/sprint.ts";
import { VERSUS } from "../../src/modes/versus.ts";
import { readGame } from "../../src/record/read.ts";
import { createScene, windowBox } from "../../src/scene/scene.ts";
import { placesOf } from "../../src/sim/places.ts";
import { LARGE, layOut, SMALL } from "../../src/view/many/layout.ts";
import { lose, memoryHistory, padWith, type Plan, type Pretend, startApp } from "../support/pretend_desktop.ts";

const seated = (seats: SeatChoice[], settings: Settings = DEFAULT_SETTINGS) =>
  changed(settings, "seats", { versus: seats, race: seats });

function versus(seats: SeatChoice[], plan: Plan = {}) {
  const game = startApp({ framesPerSecond: 2, ...plan, settings: seated(seats, plan.settings) });
  game.tap("Enter ArrowUp Enter");
  game.wait(3000);
  return game;
}

const pressesOf = (game: Pretend) =>
  game.close().game.inputs.filter(({ down }) => down).map(({ seat, action }) => `${seat} ${action}`);

Deno.test("the set-up screen fills up to eight seats, keeps the keyboard to two, and is remembered", () => {
  const game = startApp();
  game.tap("Enter ArrowUp");
  game.click("Players…");
  game.tap(`ArrowDown${" ArrowRight".repeat(9)} ArrowDown ArrowDown ArrowDown${" ArrowLeft".repeat(4)}`);
  game.wait(400);
  const seats = ["keys", "keys", "bot5", "bot3", "bot3", "bot3", "bot3", "bot3"];
  assert.deepEqual(game.seen.settings.seats.versus, seats);

  const again = startApp({ settings: game.seen.settings, framesPerSecond: 2 });
  again.tap("Enter ArrowUp Enter");
  again.wait(5000);
  assert(["Player 1", "Player 2", "Bot 5", "Bot 3a", "Bot 3e"].every(again.shows));
  assert.deepEqual(again.close().state.players.map(({ pieces }) => pieces > 0), seats.map((seat) => seat !== "keys"));
});

Deno.test("those on gamepads alone have the first gamepads, and whoever is at the keys has the next", () => {
  const game = versus(["keys", "gamepad", "gamepad", "bot1"]);
  game.tap("ArrowRight");
  game.pads(padWith(["A"]), padWith(["B"]), padWith(["Left"]));
  game.wait(5);
  assert.deepEqual(pressesOf(game), ["0 right", "0 left", "1 ccw", "2 cw"]);
});

Deno.test("each person has their own handling, set in the settings, and a bot has none of theirs", () => {
  const first = startApp();
  for (const words of ["Settings", "Handling", "For"]) first.click(words);
  first.tap("ArrowDown ArrowLeft ArrowUp ArrowLeft ArrowDown ArrowRight");
  first.wait(400);
  const { players } = versus(["bot1", "keys", "keys"], { settings: first.seen.settings }).close().game;
  assert.deepEqual(players.map(({ handling }) => handling?.das), [undefined, 172, 161]);
});

Deno.test("among three or more, a key goes round the aims, unless the player has given it to something else", () => {
  const game = versus(["keys", "bot1", "bot1"]);
  assert(game.shows("Attacking each in turn") && game.shows("Tab Aim"));
  game.tap("Tab Tab");
  assert(game.shows("Attacking the leader"));
  assert.deepEqual(pressesOf(game), ["0 aimAttacker", "0 aimLeader"]);

  const settings = changed(DEFAULT_SETTINGS, "keys", { flat: { ...DEFAULT_SETTINGS.keys.flat, cw: ["Tab"] } });
  const rebound = versus(["keys", "bot1", "bot1"], { settings });
  rebound.tap("Tab");
  assert.deepEqual(pressesOf(rebound), ["0 cw"]);
});

Deno.test("a person who is out sees their place, and may end a round that only bots are left in", () => {
  const game = versus(["keys", "bot3", "bot4", "bot5"]);
  while (!game.shows("Out 4th")) game.tap("Space");
  game.wait(2000);
  assert(game.shows("Only bots are left"));
  game.tap("Escape");
  game.click("End the round");
  game.wait(1100);
  assert(game.shows("won the round") && game.shows("4. You"));
  const { game: round } = game.seen.saves.findLast(({ entry }) => entry.status === "over")!.saved;
  assert.deepEqual(placesOf(runGame(round), round.rules).toSorted(), [1, 2, 3, 4]);
});

Deno.test("a bot that throws forfeits with a notice, and every bot is let go when the round is left", () => {
  let made = 0, quit = 0;
  const newBot = (): Bot => {
    const bot = made++ === 0 ? { tell: () => assert.fail("no idea") } : instantBot();
    return Object.assign(bot, { quit: () => void quit++ });
  };
  const game = versus(["keys", "bot2", "bot3"], { newBot });
  game.wait(100);
  assert(game.shows("Bot 2 has failed, and forfeits: no idea") && game.shows("Out 3rd"));
  game.tap("Escape");
  game.click("Other games");
  assert.deepEqual([made, quit], [2, 2]);
});

Deno.test("in a race the finisher wins, and the person's own time is what is ranked", () => {
  const board = ["###....###"], players = [{ board, queue: ["I"] }, { board, queue: ["I"] }];
  const game = startApp({ file: { mode: "sprint", options: { goal: 1 }, players } });
  game.wait(500);
  game.tap("Enter");
  assert(game.shows("Finished 0:00.5"));
  game.wait(1000);
  lose(game);
  assert(game.shows("Right won the race") && game.shows("1. Right") && game.shows("2. Left"));
  assert.deepEqual(game.history.top(SPRINT, '{"goal":1}').map(({ ms }) => ms), [501]);
});

Deno.test("any mode can be raced from its card, with the same pieces for all", () => {
  const game = startApp({ framesPerSecond: 2 });
  for (const words of ["Play", "Box", "Race others", "Play Box"]) game.click(words);
  game.wait(3010);
  const { state } = game.close();
  assert.deepEqual([state.mode, state.players.length, state.players[0].piece], ["box", 2, state.players[1].piece]);
});

Deno.test("a stored game can take a seat, and plays it just as it was played", () => {
  const first = startApp({ mode: "fruit", firstSeed: 9 });
  first.tap("ArrowLeft Space ArrowUp");
  lose(first);
  const game = startApp({ history: first.history, framesPerSecond: 2 });
  game.click("Records");
  game.tap("ArrowDown");
  game.tap("Enter ArrowDown ArrowDown Enter");
  game.click("Race it");
  game.wait(3000 + first.stored().state.ms + 50);
  assert(game.shows("Recording"));
  lose(game);
  assert.deepEqual(game.stored().state.players[1], first.stored().player);
  assert.equal(game.history.top(FRUIT, "{}").length, 1);
});

Deno.test("a loss in versus is no high score: the card and the records show wins and losses for each rival", () => {
  const history = memoryHistory();
  lose(versus(["keys", "bot2"], { history }));
  const winner = versus(["keys", "bot1"], { history, newBot: () => ({ tell: () => assert.fail(), quit() {} }) });
  winner.wait(1100);
  assert(winner.shows("Bot 1 1 0 0 Bot 2 0 1 0"));
  assert.equal(history.top(VERSUS, "{}").length, 1);

  const game = startApp({ history, settings: seated(["keys", "bot2"]) });
  game.tap("Enter ArrowUp");
  assert(game.shows("AGAINST BOT 2 0 won, 1 lost"));
  game.tap("Escape");
  game.click("Records");
  game.tap("ArrowUp");
  assert(game.shows("1 won, 0 lost Bot 1") && game.shows("0 won, 1 lost Bot 2"));
});

Deno.test("outlasting one bot is no win while another outlasts you", () => {
  let made = 0;
  const game = versus(["keys", "bot5", "bot1"], {
    newBot: () => made++ === 0 ? { tell: () => assert.fail(), quit() {} } : instantBot(),
  });
  lose(game);
  assert.deepEqual(game.history.rivals(VERSUS, "{}"), [{ rival: "bot1", wins: 0, losses: 1, draws: 0 }]);
});

Deno.test("a file with many players is played on from the first seat, with bots in the rest", () => {
  const game = startApp({ play: readGame({ mode: "classic", players: [{}, {}, {}, {}] }), framesPerSecond: 2 });
  game.wait(2000);
  assert.deepEqual(game.close().state.players.map(({ pieces }) => pieces > 0), [false, true, true, true]);
});

Deno.test("any number of boards fit any window without overlap, reach across it, and the people's are the largest", () => {
  for (
    const viewport of [[800, 600], [1920, 1080], [3440, 1440], [600, 1300]].map(([width, height]) => ({
      width,
      height,
    }))
  ) {
    for (let seats = 2; seats <= 8; seats++) {
      for (let people = 0; people <= seats; people++) {
        const area = windowBox(createScene(viewport)), name = `${people} of ${seats} at ${viewport.width}`;
        const slots = layOut(area, Array.from({ length: seats }, (_, seat) => seat < people));
        const boxes = slots.map(({ corner: { x, y }, scale, large }) => {
          const { width, height } = large ? LARGE : SMALL;
          return { left: x + 0.01, top: y + 0.01, right: x + width * scale - 0.01, bottom: y + height * scale - 0.01 };
        });
        boxes.forEach((a, i) => {
          assert(a.left >= area.x && a.right <= area.x + area.width, name);
          assert(a.top >= area.y && a.bottom <= area.y + area.height, name);
          for (const b of boxes.slice(i + 1)) {
            assert(a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top, name);
          }
        });
        const across = Math.max(...boxes.map(({ right }) => right)) - Math.min(...boxes.map(({ left }) => left));
        const down = Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top));
        assert(Math.max(across / area.width, down / area.height) > 0.9, name);
        if (seats > 2 && people > 0 && people < seats) assert(slots[0].scale > slots.at(-1)!.scale, name);
      }
    }
  }
});
