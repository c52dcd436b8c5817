/** A game on this machine: which plug-ins it has, and whether it counts down. */
import { openBest } from "../rounds/best_game.ts";
import { variantPlayed } from "../rounds/entry.ts";
import { createLocalRound, type LocalRound, type ReadyRound } from "../rounds/local_round.ts";
import { autosavePlugin } from "../rounds/plugins/autosave.ts";
import { clockPlugin } from "../rounds/plugins/clock.ts";
import { endlessPlugin } from "../rounds/plugins/endless.ts";
import { lastLookPlugin } from "../rounds/plugins/last_look.ts";
import { onlyBotsPlugin } from "../rounds/plugins/only_bots.ts";
import { perfectClearsPlugin } from "../rounds/plugins/perfect_clears.ts";
import { hintPlugin, undoPlugin } from "../rounds/plugins/practice.ts";
import { progressPlugin } from "../rounds/plugins/progress.ts";
import { puzzlePlugin } from "../rounds/plugins/puzzle.ts";
import { isRace, racePlugin } from "../rounds/plugins/race.ts";
import { restart } from "../rounds/rematch.ts";
import type { Plugin } from "../rounds/round.ts";
import type { Screen, Shell } from "../screen.ts";
import { countdownScreen } from "./countdown.ts";
import { pauseScreen } from "./pause.ts";
import { playScreen } from "./play.ts";
import { puzzleEndScreen } from "./puzzle_end.ts";
import { resultScreen } from "./result.ts";

function pausePlugin(shell: Shell, round: LocalRound): Plugin {
  const pause = (): void => round.isOver() ? undefined : shell.open(pauseScreen(shell, round));
  return { blur: pause, shortcuts: { pause, restart: () => restart(shell, round) } };
}

export function localGameScreens(shell: Shell, ready: ReadyRound, atOnce = false): Screen[] {
  const round = createLocalRound(shell.say, ready), { game, details, continues } = ready.setup;
  const races = round.seats.length === 1 && isRace(ready.setup);
  const best = races ? openBest(shell, game.mode, variantPlayed(ready.setup)) : undefined;
  const race = races ? racePlugin(shell, round, best) : undefined;
  round.plugins.push(
    clockPlugin(shell, round),
    (game.puzzle ? puzzlePlugin : autosavePlugin)(shell, round),
    progressPlugin(shell, round),
    ...race ? [race] : [],
    ...details.before ? [endlessPlugin(shell, round)] : [],
    ...details.practice ? [undoPlugin(shell, round), hintPlugin(shell, round), perfectClearsPlugin(shell, round)] : [],
    onlyBotsPlugin(shell, round),
    pausePlugin(shell, round),
    lastLookPlugin(shell, round, () => game.puzzle ? puzzleEndScreen(shell, round) : resultScreen(shell, round, best)),
  );
  const play = playScreen(shell, round);
  const needsWarning = round.seats.length > 1 || races || details.daily !== undefined || (continues && !details.before);
  const countsDown = !atOnce && shell.settings.racing.countdown > 0 && needsWarning;
  return countsDown ? [play, countdownScreen(shell, round, play, race)] : [play];
}
