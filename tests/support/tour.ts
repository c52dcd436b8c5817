/** A walk through the screens of the app by keys alone, so that it works in any language. */
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { lose, type Plan, type Pretend, startApp } from "./pretend_desktop.ts";
import { pretendServer } from "./pretend_server.ts";

/** Keys to tap, or a number of milliseconds to wait, or "lose". `look` is called after each. */
const WALKS: [Plan, ...(string | number)[]][] = [
  [{}, 0, "Enter", "ArrowRight ArrowDown", "Enter", "Escape ArrowUp ArrowUp ArrowUp Enter", "Enter", 3100],
  [{}, "Enter ArrowUp", "Enter", 3500, "Tab", "Escape"],
  [{}, "ArrowDown Enter", "Enter", "lose"],
  [{}, "ArrowDown ArrowDown ArrowDown Enter", "Enter Enter", "Space", 2000],
  [{}, "ArrowUp ArrowUp Enter Enter", "Escape ArrowDown Enter", "Escape ArrowDown Enter ArrowUp ArrowUp Enter"],
  [{}, "ArrowUp ArrowUp Enter ArrowUp Enter", "Enter", "Enter", "KeyX"],
  [{ mode: "marathon" }, "KeyM", "lose", "Enter", "Enter ArrowDown Enter", "Space"],
  [{ mode: "can" }, "Digit3", "Digit5", "Escape"],
  [{ mode: "versus" }, "lose"],
  [{ mode: "classic" }, "lose", "ArrowUp ArrowUp Enter", "Enter", "ArrowUp"],
  [
    { mode: "fruit" },
    "lose",
    "Escape Escape ArrowUp ArrowUp ArrowUp Enter",
    "ArrowDown Enter ArrowRight ArrowUp Enter",
  ],
];

/** From a server's own screen, by the leaderboard that its room is for. "rival" brings one. */
const SERVER_WALKS: [string, ...(string | number)[]][] = [
  [
    "daily",
    0,
    "ArrowDown Enter",
    "ArrowRight ArrowDown ArrowDown",
    "Enter",
    "Escape ArrowUp ArrowUp Enter",
    3200,
    "Escape",
    "Enter",
    "lose",
    100,
    "Escape",
  ],
  ["versus", "Enter", "Enter", 15_000, "Enter", "rival", 4500, "lose", 100, "Escape"],
  [
    "classic",
    "ArrowUp ArrowUp Enter",
    "Escape ArrowDown Enter",
    "ArrowDown Enter",
    "Escape ArrowDown Enter",
    "Escape ArrowDown Enter",
  ],
  ["classic", "Escape", "ArrowDown Enter"],
];
const TO_THE_SERVER = `${"ArrowUp ".repeat(6)}Enter ArrowDown ArrowDown Enter Enter`;

export function tour(plan: Plan, look: (game: Pretend) => void) {
  const settings = changed(DEFAULT_SETTINGS, "seats", { versus: ["keys", "gamepad", "bot1"] });
  for (const [start, ...steps] of WALKS) walk(startApp({ settings, framesPerSecond: 1, ...plan, ...start }), steps);
  for (const [mode, ...steps] of SERVER_WALKS) {
    const server = pretendServer(mode), game = server.open(plan);
    game.tap(TO_THE_SERVER);
    walk(game, steps, () => (server.state.hasRival = true, server.seatRival()));
  }

  function walk(game: Pretend, steps: (string | number)[], bringRival?: () => void) {
    for (const step of steps) {
      if (typeof step === "number") game.wait(step);
      else if (step === "lose") lose(game);
      else if (step === "rival") bringRival!();
      else game.tap(step);
      look(game);
    }
    game.send({ kind: "close" });
    const unfinished = game.history.lastUnfinished();
    if (unfinished) game.history.abandon(unfinished.id);
  }
}
