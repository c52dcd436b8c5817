import assert from "node:assert/strict";
import { readGame } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import type { Match } from "../../src/sim/state.ts";
import { type GameFile, placed, repeat, solo, taps } from "../support/games.ts";

/** These follow from the mode, the piece's shape and orientation, and the board. No rule depends on the last. */
const DERIVED = ["width", "depth", "height", "form", "marks", "longestChain"];

/** Between them, these leave no part of the state null or empty. */
const GAMES: GameFile[] = [
  {
    mode: "versus",
    options: { rules: "modern" },
    players: [
      { board: repeat(5, "#########."), queue: [placed("I", [9, 2], 1)], inputs: taps("hard") },
      { queue: ["T", "L", placed("S", [4, 9])], handling: { softFactor: "instant" }, inputs: taps("hold cw +soft") },
    ],
  },
  solo("classic", { board: ["##########"], inputs: taps("hard") }),
  solo("marathon", { inputs: taps("cw") }),
];

type Holder = Record<string, unknown>;

function* values(holder: Holder, path: string): Generator<[Holder, string, string]> {
  for (const [key, value] of Object.entries(holder)) {
    if (DERIVED.includes(key) || value === undefined) continue;
    if (typeof value === "object" && value !== null) yield* values(value as Holder, `${path}.${key}`);
    else yield [holder, key, `${path}.${key}`];
  }
}

function another(value: unknown): unknown {
  if (typeof value === "number") return value + 1;
  return typeof value === "boolean" ? !value : `${value}x`;
}

Deno.test("changing any one value of the state changes the hash", () => {
  const paths = new Set<string>();
  for (const file of GAMES) {
    const match: Match = structuredClone(runGame(readGame(file)));
    const hash = hashMatch(match);
    for (const [holder, key, path] of values(match as unknown as Holder, "match")) {
      const value = holder[key];
      holder[key] = value === null && key === "lastTurn" ? { turn: "cw", kick: 0 } : another(value);
      assert.notEqual(hashMatch(match), hash, path);
      holder[key] = value;
      paths.add(path.replace(/\.\d+/g, ""));
    }
  }
  for (
    const part of ["incoming.rows", "hold.shape", "held.sinceMs", "clearing.step", "queue.pose.at", "lastTurn.kick"]
  ) {
    assert.ok(paths.has(`match.players.${part}`), `${part} was never reached`);
  }
});

Deno.test("the hash is eight hex digits", () => {
  for (let seed = 0; seed < 64; seed++) {
    assert.match(hashMatch(runGame(readGame({ mode: "fruit", seed }))), /^[0-9a-f]{8}$/);
  }
});
