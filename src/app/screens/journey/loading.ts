/** The way into the Journey. Its stages and screens are loaded only now, so that they cost the start nothing. */
import { drawSky } from "../../../view/sky.ts";
import type { Screen, Shell } from "../../screen.ts";

const LOOK_AGAIN_MS = 4;

export function journeyScreen(shell: Shell): Screen {
  let next: (() => Screen) | undefined, hasFailed = false;
  import("./map.ts").then(({ mapScreen }) => next = () => mapScreen(shell), () => hasFailed = true);
  return {
    handle(): void {},
    advance(): void {
      if (next) shell.replace(next());
      if (!hasFailed) return;
      shell.back();
      shell.notify(shell.say("journey-missing"));
    },
    wakeMs: () => shell.nowMs + LOOK_AGAIN_MS,
    draw: (canvas) => drawSky(canvas),
  };
}
