/** The finesse drill. Each try is a round of one piece, and the next takes its place at once. */
import type { Keystroke } from "../../../bots/driving/finesse.ts";
import type { Drill } from "../../../training/drills.ts";
import { judgeTarget, keysToTarget } from "../../../training/finesse_drill.ts";
import { trainingGame } from "../../../training/training_game.ts";
import type { Show } from "../../../view/show.ts";
import { drawBubble } from "../../../view/training/overlay.ts";
import { clockPlugin } from "../../rounds/plugins/clock.ts";
import type { Round } from "../../rounds/round.ts";
import type { Screen, Shell } from "../../screen.ts";
import { countTry, type DrillRun, startDrillRun, storeDrillRun } from "../../training/drill_run.ts";
import { countOf, percentOf } from "../../training/records.ts";
import { createTrainingRound, stepsOf } from "../../training/training_round.ts";
import { playScreen } from "../play.ts";
import { trainingPauseScreen } from "./pause.ts";

const DROP: Keystroke = { action: "hard", held: false };

/** With the target, and with the whole visit's figures in place of one piece's. */
function drillShow({ say }: Shell, run: DrillRun, show: Show): Show {
  const { drill, rate, streak, bestStreak, targets: [hint], spent: { ms, pieces, presses, faults } } = run;
  const { match, seats: [seat] } = show;
  const figures = [
    { label: say("drill-streak"), value: String(streak) },
    { label: say("drill-best-streak"), value: String(bestStreak) },
    { label: say("drill-rate", { count: countOf(say, rate) }), value: percentOf(say, rate) },
  ];
  return {
    ...show,
    match: { ...match, ms, players: [{ ...match.players[0], pieces }] },
    seats: [{ ...seat, hint, figures, tally: { ...seat.tally, presses, faults } }],
    caption: { title: say("drill-title", { name: say(`drill-${drill.id}`) }), blurb: say("drill-lesson") },
  };
}

function tryScreen(shell: Shell, run: DrillRun): Screen {
  const { say, host: { history, sound } } = shell, { targets, missed } = run;
  const game = trainingGame(run.seed, targets.slice(0, 8).map(({ shape }) => shape));
  const keys = keysToTarget(game.rules, targets[0]), judge = judgeTarget(game.rules, targets[0], keys.length);
  const local = createTrainingRound(shell, game, judge), { timeline } = local.session;
  let hasEntered = false, isMovingOn = false;
  // While it waits, a direction that is still down from the last piece is not taken up, and so costs no press.
  const round: Round = { ...local, isWaiting: () => !hasEntered };
  const restart = (): void => shell.replace(drillScreen(shell, run.drill));
  const pause = (): void =>
    shell.open(trainingPauseScreen(shell, round, () => [{ label: say("pause-restart"), choose: restart }], restart));

  round.plugins.push(clockPlugin(shell, local), {
    enter: () => void (hasEntered = true),
    advance(): void {
      if (!round.isOver()) return;
      const tried = timeline.seenBy(judge);
      countTry(history, run, tried, timeline.match.ms);
      sound.play(run.missed ? { name: "refused" } : { name: "clear", step: 1 });
      isMovingOn = true;
      shell.replace(tryScreen(shell, run));
    },
    leave: () => isMovingOn || storeDrillRun(history, run),
    blur: pause,
    shortcuts: { pause, restart },
    amend: (show) => drillShow(shell, run, show),
    drawOver(canvas, show): void {
      if (!missed) return;
      const words = say(`drill-${missed.verdict}`, { count: missed.presses, fewest: keys.length });
      drawBubble(canvas, show, { words, steps: stepsOf(shell, round, [...keys, DROP]) });
    },
  });
  return playScreen(shell, round);
}

export function drillScreen(shell: Shell, drill: Drill): Screen {
  return tryScreen(shell, startDrillRun(shell.host.history, drill, shell.givenSeed ?? shell.newSeed()));
}
