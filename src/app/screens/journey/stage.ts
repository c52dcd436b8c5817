/** A stage's plug-ins, and the cards before it and during it. */
import { STAGES } from "../../../journey/gardens.ts";
import type { JourneyStage } from "../../../journey/stage.ts";
import { drawGame } from "../../../view/game.ts";
import { briefingBody, hintBody } from "../../../view/journey/cards.ts";
import { drawAllKeys } from "../../../view/screens/all_keys.ts";
import { stacksOnly } from "../../../view/show.ts";
import { coachPlugin } from "../../journey/coach_plugin.ts";
import { goalPlugin } from "../../journey/goal_plugin.ts";
import { createStageRound, type StageRound } from "../../journey/stage_round.ts";
import { storedStars } from "../../journey/stars.ts";
import { briefOf } from "../../journey/words.ts";
import { type Card, cardScreen } from "../../menus/card.ts";
import { clockPlugin } from "../../rounds/plugins/clock.ts";
import { lastLookPlugin } from "../../rounds/plugins/last_look.ts";
import { keysOf, roundShow } from "../../rounds/round.ts";
import type { Screen, Shell } from "../../screen.ts";
import { playScreen } from "../play.ts";
import { settingsScreen } from "../settings.ts";
import { stageEndScreen } from "./stage_end.ts";
import type { StageRoutes, StageStart } from "./routes.ts";

function briefingScreen(shell: Shell, routes: StageRoutes, round: StageRound): Screen {
  const { say } = shell, { stage } = round, brief = briefOf(say, stage), back = (): void => routes.toMap(stage);
  return cardScreen(shell, {
    title: brief.title,
    note: () =>
      say("stage-rules", { number: String(STAGES.indexOf(stage) + 1), mode: say(`mode-${stage.game.mode.id}`) }),
    body: briefingBody(brief, say(`stage-${stage.id}.greets`, {}, "")),
    rows: [{ label: say("stage-start"), choose: () => shell.back() }],
    back,
    keys: () => keysOf(shell, round),
    drawUnder: (canvas) => drawGame(canvas, stacksOnly(roundShow(shell, round))),
  });
}

function stagePauseScreen(shell: Shell, routes: StageRoutes, round: StageRound): Screen {
  const { say } = shell, { stage } = round, restart = (): void => routes.play(stage, "again");
  const overStage = {
    note: () => say(`stage-${stage.id}`),
    restart,
    keys: () => keysOf(shell, round),
    drawUnder: (canvas) => drawGame(canvas, { ...roundShow(shell, round), hidden: true }),
  } satisfies Partial<Card>;
  const hint = (): Screen =>
    cardScreen(shell, {
      ...overStage,
      title: say("paused"),
      body: hintBody(say(`stage-${stage.id}.hint`)),
      rows: [
        { label: say("pause-resume"), choose: () => shell.back() },
        { label: say("stage-guide"), choose: () => routes.play(stage, "guided") },
      ],
    });
  shell.host.sound.play({ name: "pause" });
  return cardScreen(shell, {
    ...overStage,
    title: say("paused"),
    rows: [
      { label: say("pause-resume"), choose: () => shell.back() },
      { label: say("pause-restart"), choose: restart },
      { label: say("stage-hint"), choose: () => shell.replace(hint()) },
      { label: say("menu-settings"), choose: () => shell.open(settingsScreen(shell)) },
      { label: say("stage-to-map"), choose: () => routes.toMap(stage) },
      { label: say("menu-quit"), choose: shell.quit },
    ],
    afresh: () => stagePauseScreen(shell, routes, round),
    drawBeside: (canvas) => drawAllKeys(canvas, roundShow(shell, round)),
  });
}

export function stageScreens(shell: Shell, routes: StageRoutes, stage: JourneyStage, start: StageStart): Screen[] {
  const round = createStageRound(shell, stage), best = storedStars(shell.host.history).get(stage.id) ?? 0;
  const pause = (): void => round.isOver() ? undefined : shell.open(stagePauseScreen(shell, routes, round));
  round.plugins.push(
    clockPlugin(shell, round),
    goalPlugin(shell, round),
    coachPlugin(shell, round, start === "guided"),
    { blur: pause, shortcuts: { pause, restart: () => routes.play(stage, "again") } },
    lastLookPlugin(shell, round, () => stageEndScreen(shell, routes, round, best)),
  );
  return [playScreen(shell, round), ...start === "briefed" ? [briefingScreen(shell, routes, round)] : []];
}
