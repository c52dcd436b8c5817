/** A part of the app whose code is loaded only when it is first asked for, so that it costs the start nothing. */
import { drawSky } from "../../view/sky.ts";
import { pageScreen } from "../menus/page.ts";
import type { Screen, Shell } from "../screen.ts";

export interface Deferred<Part> {
  load(): Promise<void>;
  /** That screen, or a blank page that gives way to it. */
  screen(shell: Shell, make: (part: Part) => Screen): Screen;
  /** Runs `act` at once, or after a blank page for as long as loading takes. */
  use(shell: Shell, act: (part: Part) => void): void;
}

const LOOK_AGAIN_MS = 4;

export function deferred<Part>(importPart: () => Promise<Part>): Deferred<Part> {
  let part: Part | undefined;
  const load = async (): Promise<void> => void (part = await importPart());

  function blankPage(shell: Shell, leave: (part: Part) => void): Screen {
    let hasFailed = false;
    load().catch(() => hasFailed = true);
    return pageScreen(shell, {
      handle: () => false,
      hints: () => [],
      advance(): void {
        if (part) return leave(part);
        if (!hasFailed) return;
        shell.back();
        shell.notify(shell.say("part-missing"));
      },
      wakeMs: () => shell.nowMs + LOOK_AGAIN_MS,
      draw: (canvas) => drawSky(canvas),
    });
  }

  return {
    load,
    screen: (shell, make) => part ? make(part) : blankPage(shell, (loaded) => shell.replace(make(loaded))),
    use(shell, act): void {
      if (part) return act(part);
      shell.open(blankPage(shell, (loaded) => {
        shell.back();
        act(loaded);
      }));
    },
  };
}
