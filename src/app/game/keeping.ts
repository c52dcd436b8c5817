/** Storing a table's game in the history. */
import { type Entry, variantOf } from "../history.ts";
import type { Shell } from "../screen.ts";
import { recordingOf } from "./session.ts";
import type { Table } from "./table.ts";

/** The game as the history lists it. Of two people, the one with more points stands for it. */
function entryOf(
  { settings }: Shell,
  { id, fixture: { game, occasion }, session: { match } }: Table,
): Omit<Entry, "savedAt"> {
  const people = match.players.filter((_, seat) => !occasion.bots?.[seat]);
  const { score, lines, level } = people.toSorted((a, b) => b.score - a.score)[0] ?? match.players[0];
  const unaided = people.length > 0 && game.gravity && !occasion.practice && !occasion.takenOver;
  const ranked = unaided && (game.mode.race ? match.status === "won" : match.status !== "playing");
  const variant = variantOf(game.mode, game.options);
  return {
    id,
    mode: game.mode.id,
    variant,
    name: settings.player.name,
    status: match.status,
    ranked,
    score,
    lines,
    level,
    ms: match.ms,
  };
}

/** Finished or not. A puzzle is too short to need keeping, and a game that has not begun holds nothing. */
export function keepGame(shell: Shell, table: Table): void {
  const { fixture, session } = table;
  if (fixture.game.puzzle || session.match.ms === 0) return;
  shell.host.history.save(
    entryOf(shell, table),
    { game: recordingOf(session), occasion: fixture.occasion },
    fixture.continues,
  );
}
