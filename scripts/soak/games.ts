/** Random boards, options and keys in every mode, with the invariants checked at every event. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { MODES } from "../../src/modes/list.ts";
import { writeBoard } from "../../src/record/board_text.ts";
import type { Game } from "../../src/record/game.ts";
import { readGame } from "../../src/record/read.ts";
import { createTimeline } from "../../src/match/timeline.ts";
import { differences } from "../../src/match/verify.ts";
import { recording, writeGame } from "../../src/record/write.ts";
import type { GameEvent } from "../../src/sim/events.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { cellsOf } from "../../src/sim/piece.ts";
import type { Match } from "../../src/sim/state.ts";
import { type GameFile, taps } from "../../tests/support/game_file.ts";
import { assertCellsAddUp, assertNoOverlap } from "../../tests/support/invariants.ts";
import { randomGame } from "../../tests/support/random_games.ts";
import type { Part } from "./part.ts";

// Most games are short, as each new board reaches more than playing on in an old one. These share no factor with the
// number of modes, so every mode gets its share.
const LONG_EVERY = 101;
const WEIGHTLESS_EVERY = 13;
const SEATS = fc.constantFrom(1, 1, 1, 1, 1, 1, 1, 3);
const SHORT = MODES.map((mode) => fc.noBias(SEATS.chain((seats) => randomGame(mode, { inputs: 18, seats }))));
const LONG = MODES.map((mode) => fc.noBias(randomGame(mode, { inputs: 1000 })));
/** Time for a clear to finish. */
const AFTER_LAST_DROP_MS = 250;
const CHANGES_THE_BOARD = ["lock", "clear", "garbage"];

/** A third of short games would otherwise never lock a piece. */
function endingInDrop(file: GameFile): GameFile {
  const ms = Math.max(...file.players!.map(({ inputs }) => inputs!.at(-1)?.[0] ?? 0));
  const players = file.players!.map((seat) => ({ ...seat, inputs: [...seat.inputs!, ...taps("-hard hard", ms)] }));
  return { ...file, players, until: ms + AFTER_LAST_DROP_MS };
}

/** Plays the game, and answers with its end and the kinds of event that it had. */
function playChecked(game: Game, file: GameFile): { match: Match; kinds: Set<string> } {
  const { size } = game.rules, events: GameEvent[] = [], kinds = new Set<string>();
  const listen = (event: GameEvent): void => void events.push(event);
  const timeline = createTimeline(game, { keeps: "inputs", skipsIdle: false }), { match } = timeline;
  timeline.firstEvents.forEach(listen);
  const boards = file.players!.map((seat) => seat.board!), scores = boards.map(() => 0);
  function checkTick(isLast: boolean): void {
    match.players.forEach(({ well, piece, clearing, entersAtMs, score, outcome }, seat) => {
      const own = events.filter((event) => event.seat === seat), before = boards[seat];
      if (isLast || own.some(({ kind }) => kind === "sweep" || CHANGES_THE_BOARD.includes(kind))) {
        boards[seat] = writeBoard(well);
        assertCellsAddUp(size, before, own, boards[seat]);
      }
      assertNoOverlap(size, { board: boards[seat], piece: piece && { cells: cellsOf(piece) } });
      assert.ok(Number.isSafeInteger(score) && score >= scores[seat], "the score fell, or is not whole");
      assert.ok(
        outcome || match.status !== "playing" || [piece, clearing, entersAtMs].filter(Boolean).length === 1,
        "needs a piece, a clear on show or a piece on its way",
      );
      scores[seat] = score;
    });
    for (const { kind } of events.splice(0)) kinds.add(kind);
  }
  while (match.status === "playing" && match.ms < game.until) {
    if (events.length > 0) checkTick(false);
    timeline.play(match.ms + 1, { listen });
  }
  checkTick(true);
  return { match, kinds };
}

function checkReplay(game: Game, match: Match): void {
  const saved = readGame(JSON.parse(writeGame(recording(game, game.inputs, match))));
  assert.deepEqual(differences(saved, saved.result!), []);
  const timeline = createTimeline(saved);
  for (const ms of [match.ms, match.ms >> 1, match.ms]) timeline.seek(ms);
  assert.equal(hashMatch(timeline.match), hashMatch(match), "a seek to the end differs");
}

export const PART: Part<{ file: GameFile; isLong: boolean }> = {
  cases: (games) => games,
  caps: { ms: 2000, mebibytes: 128 },
  async draw(seed) {
    const isLong = seed % LONG_EVERY === 0;
    const [file] = await fc.sample((isLong ? LONG : SHORT)[seed % MODES.length], { seed, numRuns: 1 });
    return { file: { ...endingInDrop(file), gravity: seed % WEIGHTLESS_EVERY > 0 }, isLong };
  },
  check({ file, isLong }) {
    const game = readGame(file);
    const { match, kinds } = playChecked(game, file);
    if (isLong) checkReplay(game, match);
    return [...[...CHANGES_THE_BOARD, "end"].filter((kind) => kinds.has(kind)), ...isLong ? ["replayed"] : []];
  },
};
