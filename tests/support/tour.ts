/** A walk through the screens of the app by keys alone, so that it works in any language. */
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { lose, type Plan, type Pretend, startApp } from "./pretend_desktop.ts";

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

export function tour(plan: Plan, look: (game: Pretend) => void) {
  const settings = changed(DEFAULT_SETTINGS, "seats", { versus: ["keys", "gamepad", "bot1"] });
  for (const [start, ...steps] of WALKS) {
    const game = startApp({ settings, framesPerSecond: 1, ...plan, ...start });
    for (const step of steps) {
      if (typeof step === "number") game.wait(step);
      else if (step === "lose") lose(game);
      else game.tap(step);
      look(game);
    }
    game.send({ kind: "close" });
    const unfinished = game.history.lastUnfinished();
    if (unfinished) game.history.abandon(unfinished.id);
  }
}
