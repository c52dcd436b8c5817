/** What must hold of every online round, whatever its lines and clients did. */
import assert from "node:assert/strict";
import { runGame } from "../../src/match/run.ts";
import { differences } from "../../src/match/verify.ts";
import type { Game } from "../../src/record/game.ts";
import { readGame } from "../../src/record/read.ts";
import { writeGame } from "../../src/record/write.ts";
import { placesOf } from "../../src/sim/places.ts";
import type { Match } from "../../src/sim/state.ts";
import type { PretendRoom, Visitor } from "./pretend_room.ts";

const sum = (rows: readonly number[]) => rows.reduce((total, more) => total + more, 0);

/** Checks that each board's rows add up. Answers with those that left the boards, and those that reached them. */
function playCountingGarbage(game: Game): { match: Match; launched: number; arrived: number } {
  const counts = game.players.map(() => ({ launched: 0, delivered: 0, arrived: 0, risen: 0 }));
  const match = runGame(game, (event) => {
    const own = counts[event.seat];
    if (event.kind === "launch") own.launched += event.rows;
    if (event.kind === "garbage") own.risen += event.rows;
    if (event.kind !== "attack") return;
    counts[event.to].arrived += event.rows;
    assert.ok((own.delivered += event.rows) <= own.launched, "garbage arrived twice, or before it was sent");
  });
  if (!game.rules.versus) return { match, launched: 0, arrived: 0 };
  match.players.forEach(({ attack, incoming, outcome }, seat) => {
    const { launched, arrived, risen } = counts[seat], cancelled = attack - launched;
    const unrisen = arrived - cancelled - risen - sum(incoming.map(({ rows }) => rows));
    assert.ok(unrisen === 0 || (unrisen > 0 && outcome), `${unrisen} rows of seat ${seat} are unaccounted for`);
  });
  return { match, launched: sum(counts.map((own) => own.launched)), arrived: sum(counts.map((own) => own.arrived)) };
}

/** Every recording verifies, its garbage adds up, and each client that saw it out has the same file and places. */
export function assertAllAgree({ stored, log }: PretendRoom, visitors: readonly Visitor[]): void {
  const ends = log.filter((event) => event.kind === "roundEnded");
  const files = stored.map(({ recording, players }, i) => {
    const file = writeGame(recording), game = readGame(JSON.parse(file)), { garbage, places } = ends[i];
    assert.deepEqual(differences(game, game.result!), []);
    assert.deepEqual(players.map(({ place }) => place), places);
    assert.equal(garbage.sent, garbage.crossed + garbage.arrived + garbage.unspent);
    const { match, launched, arrived } = playCountingGarbage(game);
    assert.deepEqual(placesOf(match, game.rules), places);
    // The referee's count also has what boards did after the round's last tick.
    assert.ok(launched <= garbage.sent && arrived <= garbage.arrived);
    return file;
  });
  for (const { rounds, refusals } of visitors) {
    assert.deepEqual(refusals.filter(({ id }) => id === "outOfStep"), []);
    for (const { result, match, game } of rounds) {
      const i = Number(result!.game);
      assert.ok(writeGame(result!.recording) === files[i], `a client has another recording of round ${i + 1}`);
      assert.deepEqual([result!.places, placesOf(match, game.rules)], [ends[i].places, ends[i].places]);
    }
  }
}
