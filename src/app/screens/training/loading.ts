/** The way into a trainer, whose code is loaded only now. */
import { drawSky } from "../../../view/sky.ts";
import { pageScreen } from "../../menus/page.ts";
import type { Screen, Shell } from "../../screen.ts";
import type * as Trainers from "./trainers.ts";

const LOOK_AGAIN_MS = 4;

let trainers: typeof Trainers | undefined;

export async function loadTrainers(): Promise<void> {
  trainers = await import("./trainers.ts");
}

export function trainerScreen(shell: Shell, start: (loaded: typeof Trainers) => Screen): Screen {
  if (trainers) return start(trainers);
  let hasFailed = false;
  loadTrainers().catch(() => hasFailed = true);
  return pageScreen(shell, {
    handle: () => false,
    hints: () => [],
    advance(): void {
      if (trainers) shell.replace(start(trainers));
      if (!hasFailed) return;
      shell.back();
      shell.notify(shell.say("training-missing"));
    },
    wakeMs: () => shell.nowMs + LOOK_AGAIN_MS,
    draw: (canvas) => drawSky(canvas),
  });
}
