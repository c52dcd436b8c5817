/** What follows a table's game: the next round, the same again, or the same a piece earlier or later. */
import { type Game, withoutGravity } from "../../record/game.ts";
import type { Saved } from "../history.ts";
import { gameFor } from "../launch.ts";
import type { Shell } from "../screen.ts";
import { redo, undo } from "./practice.ts";
import { roundsToWin, winsAfter } from "./showing.ts";
import type { Table } from "./table.ts";

/** `round` keeps the rounds of a match apart when every game is given the same seed. */
function freshGame(shell: Shell, like: Game, round: number): Game {
  const game = gameFor(like, (shell.nextSeed() + round) % Number.MAX_SAFE_INTEGER, shell.settings.handling);
  return like.gravity ? game : withoutGravity(game);
}

/** Once a round is over and the match is not. It is stored at once as `continues`, so that the match can be left. */
export function nextRound(
  shell: Shell,
  { id, fixture, session: { match } }: Table,
): (Saved & { continues: string }) | undefined {
  const wins = winsAfter(fixture, match), { bots, studied, takenOverMs } = fixture.details;
  if (match.winner === null || Math.max(...wins) >= roundsToWin(fixture.game)) return undefined;
  const game = freshGame(shell, fixture.game, 1 + wins.reduce((sum, won) => sum + won));
  return { game, details: { wins, bots, studied: studied || takenOverMs !== undefined }, continues: `${id}-next` };
}

/** Gives up the game if it is unfinished. A position that was taken over starts again as it was, if it can be played. */
export function restart(shell: Shell, { id, fixture: { game, details }, session: { match } }: Table): void {
  const { bots, practice, takenOverMs: until } = details;
  if (until === undefined || (match.status !== "playing" && match.ms <= until)) {
    shell.play({ game: freshGame(shell, game, 0), details: { bots, practice } });
  } else shell.play({ game: { ...game, until }, details });
  shell.host.history.abandon(id);
}

/** In practice, carries on from one piece back or on, if there is one. */
export function travel(shell: Shell, table: Table, way: "undo" | "redo"): void {
  const { practice } = table, { history, sound } = shell.host;
  const session = practice &&
    (way === "undo" ? undo(practice, table.session, shell.nowMs) : redo(practice, shell.nowMs));
  if (!session) return;
  // A finished game stays in the history as it ended, and going back to that end adds nothing.
  const id = table.session.match.status === "playing" ? table.id : history.newId();
  sound.play({ name: "hold" });
  shell.resume({
    ...table,
    id,
    session,
    seats: table.seats.map((seat, i) => ({ ...seat, tally: session.counters[i] })),
  });
  if (session.match.status !== "playing") history.abandon(id);
}
