/** What follows a round: the next one of its match, or the same again. */
import { withoutGravity } from "../../record/game.ts";
import { dailySetup } from "../progress/daily.ts";
import type { Shell } from "../screen.ts";
import { carriedOn, keepSoFar, newChapter } from "./endless.ts";
import { isAided } from "./entry.ts";
import type { LocalRound } from "./local_round.ts";
import { newSetup, occupantsOf, type RoundSetup, roundsToWin } from "./setup.ts";
import { dealtForTrial } from "./trial.ts";

function dealtAgain(shell: Shell, like: RoundSetup, round = 0): RoundSetup {
  const { game, details } = newSetup(shell, like.game, occupantsOf(like), round);
  return { game: like.game.gravity ? game : withoutGravity(game), details };
}

/** Once a round is over and the match is not. It is stored at once as `continues`, so that the match can be left. */
export function nextRound(shell: Shell, round: LocalRound): Required<RoundSetup> | undefined {
  const { setup, storedId } = round, wins = round.wins();
  const isDecided = Math.max(...wins) >= roundsToWin(setup.game);
  if (!setup.game.rules.versus || round.moment().match.winner === null || isDecided) return undefined;
  const { game, details } = dealtAgain(shell, setup, 1 + wins.reduce((sum, won) => sum + won));
  return { game, details: { ...details, wins, studied: isAided(setup) }, continues: `${storedId}-next` };
}

/** A position that was taken over starts again as it was, if it can be played, and so does a race with a recording. */
function restartSetup(shell: Shell, { setup, moment }: LocalRound): RoundSetup {
  const { game, details } = setup, { status, ms } = moment().match, until = details.takenOverMs;
  if (setup.details.trial) return { game: dealtForTrial(shell, game), details };
  if (until !== undefined && (status === "playing" || ms > until)) return { game: { ...game, until }, details };
  if (details.before) return newChapter(shell, shell.host.history, game);
  if (details.daily !== undefined) return dailySetup(details.daily, shell.settings, false);
  if (details.ghost) return { game: { ...game, inputs: [], until: 0 }, details };
  const fresh = dealtAgain(shell, setup);
  return { ...fresh, details: { ...fresh.details, practice: details.practice } };
}

/** Gives up the game if it is unfinished. */
export function restart(shell: Shell, round: LocalRound): void {
  if (round.setup.details.before) keepSoFar(shell.host.history, round.setup, round.moment().match.players[0]);
  shell.play(restartSetup(shell, round));
  if (round.storedId) shell.host.history.abandon(round.storedId);
}

export function continueGame(shell: Shell, id: string): void {
  const saved = shell.host.history.load(id);
  if (!saved) return;
  shell.play(saved.details.before ? carriedOn(shell, shell.host.history, saved.game) : { ...saved, continues: id });
}
