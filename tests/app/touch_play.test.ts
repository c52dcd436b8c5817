import assert from "node:assert/strict";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { showOf } from "../../src/app/rounds/moment_show.ts";
import { seatsOf } from "../../src/app/rounds/seats.ts";
import { momentOf, startSession } from "../../src/app/rounds/session.ts";
import { MODES } from "../../src/modes/list.ts";
import { defaultOptions } from "../../src/modes/mode.ts";
import { newGame } from "../../src/record/game.ts";
import { contains, createScene, grown } from "../../src/scene/scene.ts";
import { ENGLISH } from "../../src/text/english.ts";
import { FINGER } from "../../src/view/ui/boxes.ts";
import { playLayout } from "../../src/view/touch/layout.ts";
import { fingersOn, phone, SIDEWAYS, UPRIGHT } from "../support/fingers.ts";
import { type Plan, type Pretend, startApp } from "../support/pretend_desktop.ts";

const WELL = { x: 150, y: 300 }, RIGHT_OF_MIDDLE = { x: 260, y: 300 };
/** On the upright phone. The arrows have no words to be found by. */
const LEFT = { x: 50, y: 725 }, RIGHT = { x: 145, y: 725 }, PAUSE = { x: 354, y: 36 };

function start(plan: Plan) {
  const game = startApp({ viewport: UPRIGHT, framesPerSecond: 1, ...plan });
  return { game, ...fingersOn(game) };
}

function pressesOf(game: Pretend): string {
  game.wait(10);
  return game.close().game.inputs.filter(({ down, seat }) => down && seat === 0).map(({ action }) => action).join(" ");
}

Deno.test("one thumb plays Fruit: it drags the piece across, taps it round, and flicks it down to burst a run", () => {
  const file = {
    mode: "fruit",
    players: [{ board: ["aa........"], queue: [{ shape: "I", fruits: "agbp", at: [6, 15] }] }],
  };
  const { game, tap, drag } = start({ file });
  assert(game.shows("Drag to move"));
  tap(WELL);
  drag(RIGHT_OF_MIDDLE, -4 * 26, 5);
  drag(WELL, 12, 130, 70);
  game.wait(1000);
  assert(!game.shows("Drag to move"));
  const { player } = game.close();
  assert.deepEqual(player.board, ["..p.......", "..b.......", "..g......."]);
});

Deno.test("a tap turns the piece toward its side, a slow drag down only hurries it, and a flick up holds it", () => {
  const { game, tap, drag } = start({ mode: "marathon" });
  tap(WELL, RIGHT_OF_MIDDLE);
  drag(WELL, 0, 3 * 26, 600);
  drag(WELL, 0, -80, 60);
  drag(WELL, 3, 3, 900);
  assert.equal(pressesOf(game), "ccw cw soft soft soft hold");
});

Deno.test("a stroke does not drop a piece that came after it began, and a cancelled one does nothing", () => {
  const { game, touch, drag, placeOf } = start({ mode: "classic" });
  const drop = placeOf("Drop");
  drag(WELL, 0, 40, 30, () => {
    for (const phase of ["down", "up"] as const) touch(phase, drop, 1);
    game.wait(10);
  });
  for (const phase of ["down", "cancel"] as const) touch(phase, WELL);
  assert.equal(pressesOf(game), "soft hard");
});

Deno.test("two thumbs: one holds an arrow and rocks to the other, while the second turns and drops", () => {
  const { game, touch, tap } = start({ mode: "classic" });
  touch("down", LEFT, 1);
  tap("Turn right");
  game.wait(600);
  tap("Drop");
  touch("move", RIGHT, 1);
  game.wait(600);
  tap("Drop");
  touch("up", RIGHT, 1);
  assert.equal(pressesOf(game), "left cw hard right hard");
  const { board } = game.stored().player;
  assert(board.some((row) => row[0] !== ".") && board.some((row) => row[9] !== "."));
});

Deno.test("Box is played by touch as it is seen, whichever way the view has been swung", () => {
  const board = ["CCCCC/CCCCC/CCCCC/CCCCC/CCCC."];
  const file = { mode: "box", players: [{ board, queue: [{ shape: "bonus", at: [2, 8, 2] }] }] };
  const { game, tap, drag } = start({ file });
  drag(WELL, 2 * 38, 0);
  tap("View");
  drag(WELL, -2 * 38, 0);
  tap("Drop");
  game.wait(1000);
  assert.equal(pressesOf(game), "right right toward toward hard");
  assert.equal(game.stored().player.lines, 1);
});

Deno.test("two fingers look round a 3D well without moving the brick", () => {
  const { game, touch, drag } = start({ mode: "box" });
  const eye = () => game.picture().layers.find((layer) => layer.kind === "solids")!.eye, before = eye();
  touch("down", { x: 100, y: 400 }, 1);
  drag(WELL, 100, 0);
  touch("up", { x: 100, y: 400 }, 1);
  game.wait(500);
  assert.notDeepEqual(eye(), before);
  drag(WELL, 38, 0);
  assert.equal(pressesOf(game), "right");
});

Deno.test("the pause button pauses, lets held buttons go, and its finger chooses nothing as it lifts", () => {
  const { game, touch, tap } = start({ mode: "fruit" });
  touch("down", LEFT, 1);
  game.wait(20);
  tap(PAUSE);
  touch("up", LEFT, 1);
  assert(game.shows("Paused"));
  tap("Resume");
  assert.deepEqual(game.close().game.inputs.map(({ action, down }) => [action, down]), [["left", true], [
    "left",
    false,
  ]]);
});

Deno.test("among three a button changes the aim, and the countdown can be paused", () => {
  const { game, tap } = start({ settings: changed(DEFAULT_SETTINGS, "seats", { versus: ["keys", "bot1", "bot1"] }) });
  tap("Play", "Versus", "Play Versus", PAUSE, "Resume");
  game.wait(3100);
  tap("Aim");
  assert(game.shows("Attacking your last attacker"));
});

Deno.test("every action of every mode has a button that a finger can hit, clear of the others and of the well", () => {
  for (const mode of MODES) {
    const game = newGame(mode, defaultOptions(mode), 1), moment = momentOf(startSession(game));
    const seats = seatsOf(ENGLISH, { game, details: {} }, moment.match), help = [[{ keys: [], does: "" }]];
    const show = {
      ...showOf(moment, seats, DEFAULT_SETTINGS.look, { help }),
      tools: ["pause", "undo", "hint"] as const,
    };
    for (const viewport of [UPRIGHT, SIDEWAYS, phone(390, 640), phone(780, 370)]) {
      const { buttons, picture } = playLayout(createScene(viewport).sheet, show);
      const offered: string[] = buttons.map(({ control }) => control),
        boxes = [picture, ...buttons.map(({ box }) => box)];
      assert.deepEqual([...game.rules.actions, ...show.tools].filter((action) => !offered.includes(action)), []);
      for (const { control, box } of buttons) {
        assert(Math.min(box.width, box.height) >= FINGER, `${mode.id}: ${control} is small`);
        const { x, y, width, height } = grown(box, -1), corners = [{ x, y }, { x: x + width, y: y + height }];
        assert(
          corners.every((at) => boxes.filter((other) => contains(other, at)).length === 1),
          `${mode.id}: ${control}`,
        );
      }
    }
  }
});
