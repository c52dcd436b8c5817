/** What `tour` leaves out: every mode and setting, puzzles, trainers, stages, the editor, a review and a lobby. */
import { loadEditor } from "../../src/app/screens/editor/loading.ts";
import { loadJourney } from "../../src/app/screens/journey/loading.ts";
import { loadTrainers } from "../../src/app/screens/training/loading.ts";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { STAGES } from "../../src/journey/gardens.ts";
import type { JourneyStage } from "../../src/journey/stage.ts";
import { MODES } from "../../src/modes/list.ts";
import { puzzleIn } from "../../src/app/rounds/built_in_puzzles.ts";
import { PUZZLES } from "../../src/record/puzzle_list.ts";
import { readGame } from "../../src/record/read.ts";
import type { Say } from "../../src/text/say.ts";
import { placed, repeat, solo, taps } from "./games.ts";
import { lose, memoryHistory, type Plan, type Pretend, startApp } from "./pretend_desktop.ts";
import { pretendOnline } from "./pretend_online.ts";

await Promise.all([loadEditor(), loadJourney(), loadTrainers()]);

const BLUNDERS = readGame(solo("classic", {
  board: repeat(3, "#########."),
  queue: [placed("O", [1, 11]), placed("I", [8, 11]), placed("O", [5, 11]), "T"],
  inputs: taps("hard hard hard", 100, 100),
  until: 400,
}));
const FAULTS = readGame(solo("sprint", { inputs: taps("left right left hard", 100, 100), until: 600 }));

const traitsOf = ({ game, goals, stars, rival, stonesEvery }: JourneyStage) => [
  `${game.rules.size.depth > 1} ${goals.length} ${stars.by}`,
  ...goals.map(({ kind }) => kind),
  ...rival ? [rival.fruit] : [],
  ...stonesEvery ? ["stones rise"] : [],
];
/** The last to have each layout, goal and rival. */
const VARIED_STAGES = [...new Map(STAGES.flatMap((stage) => traitsOf(stage).map((trait) => [trait, stage]))).values()];

const times = (count: number, ...steps: string[]): string[] => Array(count).fill(steps).flat();
/** One step of so many presses. */
const press = (count: number, way: string) => times(count, `Arrow${way}`).join(" ");
/** From the first row of a subject, through each row of it and of those after it. */
const rowsOf = (...counts: number[]) =>
  counts.flatMap((rows) => [...times(rows - 1, "ArrowDown"), "Tab ArrowDown Tab"]);

const TO_PUZZLES = `${press(3, "Down")} Enter`, TO_EDITOR = `${TO_PUZZLES} ArrowUp Tab Enter`;

/** Keys to tap, "@" and the key of words to click, a number of milliseconds to wait, or "lose". `look` is called after each. */
const WALKS: [Plan, ...(string | number)[]][] = [
  [{}, "Enter", ...times(MODES.length, "Tab ArrowDown Enter", "Escape ArrowUp Tab ArrowDown")],
  [{}, `${press(2, "Up")} Enter ArrowDown Tab ArrowUp`, "Tab ArrowDown Tab ArrowUp"],
  [
    {},
    `Enter ${press(6, "Down")} Tab ${press(3, "Up")} Enter`,
    "ArrowDown ArrowRight",
    press(2, "Down"),
    press(5, "Up"),
  ],
  [{}, "ArrowDown Enter", "Escape ArrowDown Enter", "ArrowDown", "Enter", "Escape ArrowDown", "ArrowDown"],
  [{}, `${TO_PUZZLES} Tab`, ...rowsOf(1, 1, 1, 1, 1, 1, 3)],
  [{}, `${TO_PUZZLES} ${press(3, "Up")} Tab Enter`, "Escape", `Escape ${times(3, "ArrowRight Space").join(" ")}`, 1100],
  [{}, `${TO_PUZZLES} ${press(2, "Up")} Tab Enter`, "ArrowLeft ArrowRight ArrowLeft Space", 500],
  [{}, TO_EDITOR, "Tab", "Enter", "Escape", "@tool-copy", "@tool-rules", "ArrowUp", "Escape", "@tool-puzzle"],
  [{}, TO_EDITOR, "@tool-puzzle", "ArrowRight ArrowUp", ...times(4, "ArrowUp"), "Enter"],
  [{ newcomer: true, history: undefined }, "Enter ArrowDown", "ArrowUp Enter Enter Space", 1000],
  [{}, `${press(2, "Up")} Enter Tab`, ...rowsOf(1, 1, 1, 1, 1), "Enter", ...times(3, "Escape ArrowUp Enter")],
  [{}, `${press(2, "Up")} Enter ArrowUp Tab ArrowDown Enter`, "Escape ArrowDown Enter", "ArrowUp"],
  [{ watch: BLUNDERS }, "Space", "KeyR", "Enter", "ArrowRight", "ArrowUp"],
  [{ watch: FAULTS }, "KeyF"],
  [{ mode: "sprint" }, "Escape", "Escape", "lose", "ArrowUp ArrowUp Enter"],
  [{ mode: "orchard" }, "Escape"],
  [{ mode: "versus", options: { rules: "modern" }, seats: ["keys", "bot1"] }, 0, "lose"],
  ...MODES.filter(({ id }) => id !== "versus").map(({ id }): [Plan, string] => [{ mode: id }, "Space"]),
];

export function longTour(plan: Plan & { say: Say }, look: (game: Pretend) => void) {
  const { say } = plan;
  const settings = changed(DEFAULT_SETTINGS, "racing", { countdown: 0 }), history = memoryHistory();
  const start = (own: Plan) => startApp({ framesPerSecond: 0.1, history, ...plan, settings, ...own });
  function walk(game: Pretend, ...steps: (string | number)[]) {
    for (const step of steps) {
      if (typeof step === "number") game.wait(step);
      else if (step === "lose") lose(game);
      else if (step.startsWith("@")) game.click(say(step.slice(1)));
      else game.tap(step);
      look(game);
    }
  }

  for (const [own, ...steps] of WALKS) walk(start(own), ...steps);
  for (const puzzle of new Map(PUZZLES.map((puzzle) => [puzzle.game.mode, puzzle])).values()) {
    look(start({ play: puzzleIn(say, puzzle) }));
  }

  const room = pretendOnline({ seats: 3 }), host = room.enter("Жук", plan);
  room.join({ name: "Ёж" });
  walk(host, 500, "ArrowDown ArrowDown Enter", "Enter", ...times(3, "ArrowDown Enter", "Escape"));

  const passed = memoryHistory();
  for (const { id } of STAGES) passed.raise(`stage/${id}`, 1);
  const journey = start({ history: passed });
  journey.tap(`Enter ${press(4, "Up")}`);
  for (const stage of STAGES) {
    if (VARIED_STAGES.includes(stage)) {
      walk(journey, 0, "Enter", "Enter");
      journey.tap("Escape ArrowUp ArrowUp Enter");
    }
    journey.tap("ArrowRight");
  }
  // Its hint, and then losing to its rival.
  walk(journey, "Enter Enter Escape ArrowDown ArrowDown Enter", `Escape Escape ${times(40, "Space").join(" ")}`, 3000);
}
