import assert from "node:assert/strict";
import * as fc from "fast-check";
import { BadInput } from "../../src/record/bad_input.ts";
import { readGame, readGames } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { translatable } from "../support/causes.ts";
import { repeat } from "../support/game_file.ts";

function refusalOf(text: string): string {
  try {
    readGames(new TextEncoder().encode(text));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    assert.match(error.message, /^.{1,300}$/, "a refusal is one short line");
    return translatable(error.message);
  }
  assert.fail(`accepted ${text}`);
}

/** Each case is a file and how its refusal starts. */
function refuses(what: string, cases: [file: unknown, start: string][]): void {
  Deno.test(`refuses ${what}`, () => {
    for (const [file, start] of cases) assert.equal(refusalOf(JSON.stringify(file)).slice(0, start.length), start);
  });
}

function seat(player: unknown, mode = "fruit"): unknown {
  return { mode, players: [player] };
}

Deno.test("refuses text that is not JSON", () => {
  assert.match(refusalOf(" \r\n"), /^is empty; a game file is JSON such as/);
  assert.match(refusalOf('{\n"mode": "fruit",\n}'), /^is not valid JSON: .*line 3/);
  for (const text of ['{"mode": "fru', '{\n"seed": NaN,\n"mode": "fruit"}', "\x89PNG\r\n\x1a\n", "[".repeat(16)]) {
    assert.match(refusalOf(text), /^is not valid JSON: /);
  }
});

Deno.test("refuses what is over a limit without parsing the rest, which would take seconds in a large file", () => {
  const starts: [start: string, refusal: RegExp][] = [
    ["[".repeat(17), /^is nested/],
    ["[" + "{},".repeat(10_000), /^holds more than/],
    ['[{}, {"until": 9e7,', /^game 2: until: in ms, up to 24 hours/],
    ['{"players": [{"inputs": [[1, "cw"], [86400001, "cw"]]}', /^inputs: the last time/],
    [`{"puzzle": {"title": "${"🍎".repeat(41)}",`, /^puzzle\.title: must be one line of 1 to 40/],
  ];
  for (const [start, refusal] of starts) assert.match(refusalOf(`${start} not JSON`), refusal);
});

Deno.test("refuses UTF-16 with no byte-order mark, a code fence and a comment, each by name", () => {
  assert.match(refusalOf("{\0}\0"), /save it as UTF-8$/);
  assert.match(refusalOf('```json\n{"mode": "fruit"}\n```'), /^starts with a code fence/);
  assert.match(refusalOf('// mine\n{"mode": "fruit"}'), /^starts with a comment/);
});

refuses("JSON that is not a game", [
  [7, "must be an object, not 7"],
  [null, "must be an object, not null"],
  [[{ mode: "fruit" }, []], "game 2: must be an object, not a list of 0"],
]);

refuses("a missing field, saying what belongs there", [
  [{}, "mode: is required; allowed: fruit, classic, "],
  [seat({ queue: [{ at: [4, 4] }] }), "players[0].queue[0].shape: is required; allowed: I, S, Z, L, J, T"],
  [{ mode: "fruit", result: { ms: 0, players: [] } }, "result.hash: must be text in quotes, not nothing"],
]);

refuses("a misspelt name, suggesting the nearest", [
  [{ mode: "friut" }, 'mode: unknown mode "friut" (did you mean "fruit"?); allowed: fruit, '],
  [{ mdoe: "fruit" }, 'unknown field "mdoe" (did you mean "mode"?); allowed: format, mode, '],
  [{ mode: "box", options: { hieght: 8 } }, 'options: unknown box option "hieght" (did you mean "height"?); allowed: '],
  [seat({ input: [] }), 'players[0]: unknown field "input" (did you mean "inputs"?); allowed: board, '],
  [seat({ handling: { DAS: 1 } }), 'players[0].handling: unknown field "DAS" (did you mean "das"?)'],
  [
    seat({ queue: [{ shape: "T", fruit: "gggg" }] }),
    'players[0].queue[0]: unknown field "fruit" (did you mean "fruits"?)',
  ],
  [seat({ inputs: [[0, "+lfet"]] }), 'players[0].inputs[0]: unknown action "lfet" (did you mean "left"?); allowed: '],
  [seat({ queue: ["bra"] }, "can"), 'players[0].queue[0]: unknown shape "bra" (did you mean "bar"?); allowed: '],
]);

refuses("names that every JavaScript object has", [
  [{ mode: "constructor" }, 'mode: unknown mode "constructor"'],
  [{ mode: "fruit", ["__proto__"]: {} }, 'unknown field "__proto__"'],
  [{ mode: "fruit", options: { toString: 1 } }, 'options: unknown fruit option "toString"'],
  [seat({ queue: ["valueOf"] }), 'players[0].queue[0]: unknown shape "valueOf"'],
]);

refuses("what belongs to another mode", [
  [seat({ queue: ["O"] }), 'players[0].queue[0]: unknown shape "O"; allowed: I, S, Z, L, J, T'],
  [seat({ queue: ["tee"] }, "can"), 'players[0].queue[0]: unknown shape "tee"'],
  [seat({ inputs: [[0, "flip"]] }), 'players[0].inputs[0]: unknown action "flip"'],
  [seat({ inputs: [[0, "away"]] }, "sprint"), 'players[0].inputs[0]: unknown action "away"'],
  [seat({ queue: [{ shape: "T", fruits: "gggg" }] }, "classic"), "players[0].queue[0]: fruits: this mode has no fruit"],
  [{ mode: "versus", players: Array(9).fill({}) }, "players: holds more than the limit of 8 players"],
]);

refuses("a newer format by number, before its unknown fields", [
  [{ format: 3, mode: "new", more: 1 }, "format: 3 is newer than this Windfall, which reads format 2"],
  [{ format: 0, mode: "fruit" }, "format: must be a whole number from 1 to 2, not 0"],
]);

function online(garbage: unknown[], names = ["A", "B"], mode = "versus"): unknown {
  return { format: 2, mode, players: [{}, {}], online: { names, garbage } };
}

refuses("an online round that could not have been played", [
  [{ mode: "versus", online: { names: ["A", "B"] } }, 'online: needs "format": 2'],
  [online([], ["A"]), "online.names: must name 2 players, not 1"],
  [online([], ["A", "two\nlines"]), "online.names[1]: must be one line of 1 to 24 characters"],
  [online([[5, 0, 1, 1]], ["A", "B"], "sprint"), "online.garbage: a race has none"],
  [online([[5, 0, 1]]), "online.garbage[0]: must be [ms, from, to, rows]"],
  [online([[5, 0, 2, 1]]), "online.garbage[0]: to: must be a whole number from 0 to 1, not 2"],
  [online([[5, 1, 1, 1]]), "online.garbage[0]: seat 1 cannot attack itself"],
  [online([[5, 0, 1, 0]]), "online.garbage[0]: rows: must be a whole number from 1 to 1000, not 0"],
  [online([[5, 0, 1, 1], [4, 0, 1, 1]]), "online.garbage[1]: must be in order of time"],
]);

refuses("a value out of range, giving the range", [
  [{ mode: "fruit", options: { level: 0 } }, "options: level: must be a whole number from 1 to 20, not 0"],
  [{ mode: "fruit", options: { level: 21 } }, "options: level: must be a whole number from 1 to 20, not 21"],
  [{ mode: "box", options: { size: 11 } }, "options: size: must be a whole number from 3 to 10, not 11"],
  [{ mode: "orchard", options: { height: 5 } }, "options: height: must be a whole number from 6 to 30, not 5"],
  [
    { mode: "box", options: { bricks: "round" } },
    'options: bricks: must be one of flat, solid, can, soma, all, not "round"',
  ],
  [{ mode: "sprint", options: { goal: 0 } }, "options: goal: must be a whole number from 1 to "],
  [{ mode: "fruit", seed: 1.5 }, "seed: must be a whole number from 0 to 9007199254740991, not 1.5"],
  [seat({ handling: { das: -1 } }), "players[0].handling.das: must be a whole number from 0 to 5000, not -1"],
  [seat({ handling: { softFactor: 0 } }), 'players[0].handling.softFactor: unless "instant": must be a whole number'],
]);

refuses("a number or a switch in quotes, saying that it is text", [
  [{ mode: "fruit", options: { level: "5" } }, 'options: level: must be a whole number from 1 to 20, not the text "5"'],
  [{ mode: "fruit", options: { kicks: "true" } }, 'options: kicks: must be one of false, true, not the text "true"'],
  [
    seat({ handling: { softGuard: "true" } }),
    'players[0].handling.softGuard: must be true or false, not the text "true"',
  ],
]);

refuses("what is over a limit", [
  [{ mode: "fruit", until: 86_400_001 }, "until: in ms, up to 24 hours: must be a whole number from 0 to 86400000"],
  [seat({ inputs: [[86_400_001, "left"]] }), "inputs: the last time: in ms, up to 24 hours: "],
  [repeat(10_001, {}), "holds more than the limit of 10000 games"],
  [seat({ queue: repeat(100_001, "T") }), "players[0].queue: holds more than the limit of 100000 pieces"],
  [[{}, seat({ board: repeat(10_001, "") })], "game 2: players[0].board: holds more than the limit of 10000 entries"],
  [JSON.parse("[".repeat(17) + "]".repeat(17)), "is nested more than the limit of 16 levels deep"],
  [{ mode: "x".repeat(100_000) }, 'mode: unknown mode "xxx'],
]);

refuses("a board that does not fit the well", [
  [seat({ board: ".........." }), "players[0].board: must be a list, not "],
  [seat({ board: ["..........", "..."] }), 'players[0].board: line 2: must be 10 cells wide, not "..."'],
  [seat({ board: ["....x....."] }), 'players[0].board: line 1: unknown cell "x"; allowed: ".", "#", fruits gabpo'],
  [seat({ board: ["....🍎...."] }), 'players[0].board: line 1: unknown cell "🍎"'],
  [seat({ board: repeat(16, "..........") }, "versus"), "players[0].board: must be at most 15 high, not 16"],
  [seat({ board: ["...../....."] }, "box"), 'players[0].board: line 1: must be 5 rows of 5 cells joined by "/"'],
]);

refuses("a queued piece that is not fully described", [
  [seat({ queue: [{ shape: "T", at: [1, 2, 3] }] }), "players[0].queue[0].at: must be [x, y], not a list of 3"],
  [
    seat({ queue: [{ shape: "bar", at: [1, 2] }] }, "can"),
    "players[0].queue[0].at: must be [x, y, z], not a list of 2",
  ],
  [seat({ queue: [{ shape: "T", turns: 1 }] }), 'players[0].queue[0]: turns: needs "at" too'],
  [
    seat({ queue: [{ shape: "T", fruits: "ggg" }] }),
    'players[0].queue[0]: fruits: must be 4 of the letters gabpo, not "ggg"',
  ],
]);

refuses("inputs that are malformed or out of order", [
  [seat({ inputs: [10, "left"] }), "players[0].inputs[0]: must be [ms, action], not 10"],
  [seat({ inputs: [["left", 10]] }), "players[0].inputs[0]: ms: must be a whole number from 0 to "],
  [
    { mode: "versus", players: [{}, { inputs: [[9, "cw"], [8, "cw"]] }] },
    "players[1].inputs[1]: must be in order of time, but 8 comes after 9",
  ],
]);

function puzzle(fields: object, mode = "classic"): unknown {
  return { mode, puzzle: { title: "A", lesson: "B", goal: { pieces: 1, lines: 1 }, ...fields } };
}

refuses("a puzzle that cannot be shown or solved", [
  [puzzle({ title: " " }), "puzzle.title: must be one line of 1 to 40 characters"],
  [puzzle({ lesson: "x".repeat(111) }), "puzzle.lesson: must be one line of 1 to 110 characters"],
  [puzzle({ goal: { lines: 1 } }), "puzzle.goal.pieces: must be a whole number from 1"],
  [puzzle({ goal: { pieces: 1, empty: false } }), "puzzle.goal: asks for nothing"],
  [puzzle({ goal: { pieces: 1, chain: 2 } }), "puzzle.goal: chain: this mode has no fruit"],
  [puzzle({ goal: { pieces: 1, tSpin: 2 } }), "puzzle.goal: tSpin: only modern rules"],
  [puzzle({ solution: [[0, "hold"]] }), 'puzzle.solution[0]: unknown action "hold"'],
  [puzzle({}, "versus"), "puzzle: needs a mode for one player"],
]);

const SAMPLE = {
  format: 1,
  mode: "fruit",
  seed: 7,
  options: { level: 1, kicks: true },
  players: [{
    board: ["gg.....bp."],
    queue: [{ shape: "L", at: [4, 15], turns: 0, fruits: "gabp" }, "T"],
    handling: { das: 167, softFactor: 5, softGuard: true },
    inputs: [[10, "left"], [50, "hard"]],
  }],
  until: 100,
  result: { ms: 100, hash: "00000000", players: [{ score: 0, lines: 0, pieces: 1 }] },
};

/** Copies of `json`, each with `value` in one place. */
function withEachReplaced(json: unknown, value: unknown): unknown[] {
  if (typeof json !== "object" || json === null) return [value];
  const inner = Object.entries(json).flatMap(([key, part]) => {
    return withEachReplaced(part, value).map((changed) => Object.assign(structuredClone(json), { [key]: changed }));
  });
  return [value, ...inner];
}

Deno.test("any value in any place is either refused in one line or gives a game that runs", async () => {
  const odd = fc.constantFrom<unknown>(null, -1, 0.5, 1e99, "", "+", "a\nb", [], [[]], [null], {}, true);
  await fc.assert(
    fc.property(fc.oneof(odd, fc.jsonValue({ maxDepth: 2 })), (value) => {
      for (const file of withEachReplaced(SAMPLE, value)) {
        try {
          assert.ok(runGame({ ...readGame(file), until: 60 }).ms <= 60);
        } catch (error) {
          if (!(error instanceof BadInput)) throw error;
          assert.match(error.message, /^.{1,300}$/);
        }
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
