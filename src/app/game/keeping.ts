/** Storing a table's game in the history, and taking an unfinished one up again. */
import { PUZZLES } from "../../record/puzzle_list.ts";
import { startGame } from "../../match/run.ts";
import type { Game } from "../../record/game.ts";
import type { Match } from "../../sim/state.ts";
import { type Entry, type Saved, variantOf } from "../history.ts";
import type { Shell } from "../screen.ts";
import { nextRound } from "./rematch.ts";
import { recordingOf } from "./session.ts";
import type { Table } from "./table.ts";

/** The game as the history lists it. Of two people, the one with more points stands for it. */
function entryOf(shell: Shell, id: string, { game, details }: Saved, match: Match): Omit<Entry, "savedAt"> {
  const people = match.players.filter((_, seat) => !details.bots?.[seat]);
  const { score, lines, level } = people.toSorted((a, b) => b.score - a.score)[0] ?? match.players[0];
  const aided = details.practice || details.studied || details.takenOverMs !== undefined;
  const counts = game.mode.byTime ? match.status === "won" : match.status !== "playing";
  const listed = {
    id,
    mode: game.mode.id,
    variant: variantOf(game.mode, game.options),
    name: shell.settings.player.name,
  };
  return {
    ...listed,
    status: match.status,
    ranked: people.length > 0 && !aided && counts,
    score,
    lines,
    level,
    ms: match.ms,
  };
}

/** Its place among the game's own puzzles, or -1. */
export function puzzleIndex({ mode, puzzle }: Game): number {
  return PUZZLES.findIndex(({ game }) => game.mode === mode && game.puzzle!.title === puzzle?.title);
}

/** Finished or not. Of a puzzle, only that it was solved is kept. */
export function keepGame(shell: Shell, table: Table): void {
  const { history } = shell.host, { id, fixture, session, judge } = table, { match } = session;
  if (judge) {
    const listed = PUZZLES[puzzleIndex(fixture.game)];
    return void (listed && judge.verdict(match) === "solved" && history.markSolved(listed.id));
  }
  // A game that has not begun holds nothing, unless it carries the score of a match.
  if (match.ms === 0 && !fixture.details.wins) return;
  history.save(
    entryOf(shell, id, fixture, match),
    { game: recordingOf(session), details: fixture.details },
    fixture.continues,
  );
  const next = nextRound(shell, table);
  if (next) history.save(entryOf(shell, next.continues, next, startGame(next.game)), next);
}

export function continueGame(shell: Shell, id: string): void {
  const saved = shell.host.history.load(id);
  if (saved) shell.play({ ...saved, continues: id });
}

/** Loads a game to look at. One that is not finished can then no longer make the high scores. */
export function studyGame({ host: { history } }: Shell, entry: Entry): Saved | undefined {
  const saved = history.load(entry.id);
  if (saved && entry.status === "playing") {
    history.save(entry, { ...saved, details: { ...saved.details, studied: true } });
  }
  return saved;
}
