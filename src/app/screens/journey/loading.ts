/** The way into the Journey. Its stages and screens are loaded only now, so that they cost the start nothing. */
import { drawSky } from "../../../view/sky.ts";
import { pageScreen } from "../../menus/page.ts";
import type { Screen, Shell } from "../../screen.ts";

const LOOK_AGAIN_MS = 4;

let mapScreen: ((shell: Shell) => Screen) | undefined;

export async function loadJourney(): Promise<void> {
  ({ mapScreen } = await import("./map.ts"));
}

export function journeyScreen(shell: Shell): Screen {
  if (mapScreen) return mapScreen(shell);
  let hasFailed = false;
  loadJourney().catch(() => hasFailed = true);
  return pageScreen(shell, {
    handle: () => false,
    hints: () => [],
    advance(): void {
      if (mapScreen) shell.replace(mapScreen(shell));
      if (!hasFailed) return;
      shell.back();
      shell.notify(shell.say("journey-missing"));
    },
    wakeMs: () => shell.nowMs + LOOK_AGAIN_MS,
    draw: (canvas) => drawSky(canvas),
  });
}
