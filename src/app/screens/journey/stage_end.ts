/** After a stage: its stars, or a hint and other ways on. */
import { STAGES } from "../../../journey/gardens.ts";
import { measured } from "../../../journey/judge.ts";
import { isOpen } from "../../../journey/progress.ts";
import { type JourneyStage, solutionOf } from "../../../journey/stage.ts";
import { runGame } from "../../../match/run.ts";
import type { Game } from "../../../record/game.ts";
import { drawGame } from "../../../view/game.ts";
import { CELEBRATION_MS, hintBody, starsBody, starsOut } from "../../../view/journey/cards.ts";
import type { StageRound } from "../../journey/stage_round.ts";
import { storedStars } from "../../journey/stars.ts";
import { goalFigures, measureInWords, stageCaption } from "../../journey/words.ts";
import { type Card, cardScreen } from "../../menus/card.ts";
import type { Item } from "../../menus/list_control.ts";
import { keysOf, roundShow } from "../../rounds/round.ts";
import type { Screen, Shell } from "../../screen.ts";
import { replayScreen } from "../replay.ts";
import type { StageRoutes } from "./routes.ts";

const LAST_LOOK_MS = 1000;

type Outcome = Omit<Card, "keys" | "drawUnder" | "rows">;

/** `best` is the stars that the stage had before. */
function celebration(shell: Shell, round: StageRound, best: number): Outcome {
  const { say } = shell, { stage, judge, session } = round, stars = round.stars(), { two, three } = stage.stars;
  const startMs = shell.nowMs - (shell.settings.look.reducedMotion ? CELEBRATION_MS : 0);
  const ageMs = (): number => shell.nowMs - startMs;
  const took = measureInWords(say, stage, measured(stage, judge, session.timeline));
  const mark = measureInWords(say, stage, stars === 1 ? two : three, ".mark");
  const words = stage.rival ? say(`stage-${stage.id}.loses`) : "";
  let heard = 0;
  return {
    title: say(`stage-won-${stars}`),
    note: () => best > 0 && stars > best ? say("stage-new-best", { took }) : took,
    body: starsBody({
      stars,
      ageMs,
      advice: stars < 3 ? say("stage-next-star", { mark }) : "",
      words,
      rival: stage.rival?.fruit,
    }),
    advance(): void {
      const out = starsOut(stars, ageMs());
      if (out > heard) shell.host.sound.play(out === 3 ? { name: "record" } : { name: "clear", step: 2 * out });
      heard = out;
    },
    isMoving: () => ageMs() < CELEBRATION_MS,
  };
}

function consolation({ say, host }: Shell, round: StageRound): Outcome {
  const { stage: { id, rival } } = round, { status, players: [{ outcome }] } = round.moment().match;
  const left = goalFigures(say, round).map(({ label, value }) => say("stage-left", { label, value })).join(" ");
  if (status === "playing") host.sound.play({ name: "lose" });
  return {
    title: say(outcome ? "stage-lost-full" : "stage-lost-pieces"),
    note: () => rival ? say("stage-quote", { name: say(`stage-${id}`), words: say(`stage-${id}.wins`) }) : left,
    body: hintBody(say(`stage-${id}.hint`)),
  };
}

/** It ends soon after its last clear. */
function solutionToWatch(stage: JourneyStage): Game {
  const game = solutionOf(stage);
  let lastMs = 0;
  runGame(game, ({ kind, ms }) => {
    if (kind === "press" || kind === "clear" || kind === "end") lastMs = ms;
  });
  return { ...game, until: Math.min(game.until, lastMs + LAST_LOOK_MS) };
}

export function stageEndScreen(shell: Shell, routes: StageRoutes, round: StageRound, best: number): Screen {
  const { say } = shell, { stage } = round, stars = round.stars(), next = STAGES[STAGES.indexOf(stage) + 1];
  const row = (key: string, choose: () => void): Item => ({ label: say(key), choose });
  const restart = (): void => routes.play(stage, "again"), back = (): void => routes.toMap(stars > 0 && next || stage);
  const watch = (): void =>
    shell.open(
      replayScreen(shell, { game: solutionToWatch(stage), details: {} }, { lesson: stageCaption(say, stage) }),
    );
  const onward = next && isOpen(next, storedStars(shell.host.history))
    ? [row(stars > 0 ? "stage-next" : "stage-skip", () => routes.play(next, "briefed"))]
    : [];
  const again = row(stars > 0 ? "stage-again" : "puzzle-end-again", restart),
    solution = row("puzzle-end-solution", watch);
  const rows = stars > 0
    ? [...onward, again, ...stars < 3 ? [solution] : []]
    : [again, row("stage-guide", () => routes.play(stage, "guided")), solution, ...onward];
  return cardScreen(shell, {
    ...stars > 0 ? celebration(shell, round, best) : consolation(shell, round),
    rows: [...rows, row("stage-to-map", back)],
    back,
    restart,
    keys: () => keysOf(shell, round),
    drawUnder: (canvas) => drawGame(canvas, { ...roundShow(shell, round), recent: [] }),
  });
}
