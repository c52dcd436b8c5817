/** The Journey's map: one garden at a time, and a card for the stage that is chosen. */
import { gardenOf, GARDENS, STAGES } from "../../../journey/gardens.ts";
import { isOpen, nextUp, type StarsByStage } from "../../../journey/progress.ts";
import type { JourneyStage } from "../../../journey/stage.ts";
import { boxAround, contains, type Point } from "../../../scene/scene.ts";
import { drawJourneyMap } from "../../../view/journey/map.ts";
import { mapLayout, STOP_SIZE } from "../../../view/journey/map_layout.ts";
import type { Show } from "../../../view/show.ts";
import { type GardenId, inGarden } from "../../../view/theme.ts";
import { createStageRound } from "../../journey/stage_round.ts";
import { storedStars } from "../../journey/stars.ts";
import { briefOf } from "../../journey/words.ts";
import { intentOf } from "../../menus/list_control.ts";
import { type Hint, pageScreen } from "../../menus/page.ts";
import { roundShow } from "../../rounds/round.ts";
import type { Screen, ScreenEvent, Shell } from "../../screen.ts";
import { stageScreens } from "./stage.ts";
import type { StageRoutes } from "./routes.ts";

const STEERING: Hint[] = [["does-stage", "left", "right"], ["does-garden", "up", "down"]];

export function mapScreen(shell: Shell): Screen {
  const { say, host: { history, sound } } = shell;
  let stars: StarsByStage = storedStars(history), chosen: JourneyStage, picture: Show, playing: Screen;

  function choose(stage: JourneyStage): void {
    chosen = stage;
    picture = roundShow(shell, createStageRound(shell, stage));
  }

  const routes: StageRoutes = {
    play(stage, start): void {
      choose(stage);
      const [game, ...cards] = stageScreens(shell, routes, stage, start);
      shell.open(playing = game, screen);
      for (const card of cards) shell.open(card);
    },
    toMap(stage): void {
      choose(stage);
      shell.back(playing);
    },
  };

  function moveTo(stage?: JourneyStage): void {
    if (!stage || stage === chosen) return;
    choose(stage);
    sound.play({ name: "menuMove" });
  }

  function moveToGarden(place: number): void {
    const stages = GARDENS[place]?.stages;
    moveTo(stages?.find(({ id }) => !stars.has(id)) ?? stages?.[0]);
  }

  function play(): void {
    sound.play({ name: isOpen(chosen, stars) ? "menuChoose" : "refused" });
    if (isOpen(chosen, stars)) routes.play(chosen, "briefed");
  }

  /** A finger cannot hover, so its first tap on a stage only chooses it. */
  function point(at: Point, clicked: boolean): boolean {
    const { stages } = gardenOf(chosen), { signs, stops, card } = mapLayout(shell.sheet, GARDENS.length, stages.length);
    const stage = stages[stops.findIndex((stop) => contains(boxAround(stop, STOP_SIZE), at))];
    if (!clicked && (shell.byTouch || !stage || stage === chosen)) return false;
    if (stage && stage !== chosen) moveTo(stage);
    else if (stage || contains(card, at)) play();
    else moveToGarden(signs.findIndex((sign) => contains(sign, at)));
    return true;
  }

  function handle(event: ScreenEvent): boolean {
    if (event.kind === "hover" || event.kind === "click") return point(event.at, event.kind === "click");
    const intent = intentOf(event), by = intent === "left" || intent === "up" ? -1 : 1;
    if (intent === "left" || intent === "right") moveTo(STAGES[STAGES.indexOf(chosen) + by]);
    else if (intent === "up" || intent === "down") moveToGarden(GARDENS.indexOf(gardenOf(chosen)) + by);
    else if (intent === "confirm") play();
    else return false;
    return true;
  }

  const starsOn = ({ id }: JourneyStage): number => stars.get(id) ?? 0;
  const screen = pageScreen(shell, {
    enter: () => void (stars = storedStars(history)),
    handle,
    hints: () => [...shell.byTouch ? [] : STEERING, ["does-play", "confirm"]],
    theme: () => inGarden(shell.host.theme, gardenOf(chosen).id as GardenId),
    draw(canvas): void {
      const garden = gardenOf(chosen);
      drawJourneyMap(canvas, {
        gardens: GARDENS.map(({ id, stages }) => ({ id, stars: stages.map(starsOn) })),
        garden: GARDENS.indexOf(garden),
        stops: garden.stages.map((stage) => ({
          number: STAGES.indexOf(stage) + 1,
          stars: starsOn(stage),
          isOpen: isOpen(stage, stars),
          rival: stage.rival?.fruit,
        })),
        chosen: garden.stages.indexOf(chosen),
        brief: briefOf(say, chosen),
        picture,
      });
    },
  });
  choose(nextUp(stars));
  return screen;
}
