/** The first screen. Left alone, it shows a bot's game behind it for a minute. */
import { MODES } from "../../modes/list.ts";
import { drawTitle, drawTitleOver, titleList } from "../../view/screens/title.ts";
import { continueGame } from "../game/keeping.ts";
import { controlList, createList, type Item } from "../menus/list_control.ts";
import { pageScreen } from "../menus/page.ts";
import type { Screen, Shell } from "../screen.ts";
import { type Demonstration, startDemonstration } from "./demonstration.ts";
import { puzzlesScreen } from "./puzzles.ts";
import { recordsScreen } from "./records.ts";
import { settingsScreen } from "./settings.ts";

const IDLE_MS = 20_000;

function continueRow(shell: Shell): Item[] {
  const entry = shell.host.history.lastUnfinished(), mode = MODES.find(({ id }) => id === entry?.mode);
  return entry && mode ? [{ label: `Continue ${mode.title}`, choose: () => continueGame(shell, entry.id) }] : [];
}

export function titleScreen(shell: Shell): Screen {
  const list = createList([
    { label: "Play", choose: shell.openModes },
    ...continueRow(shell),
    { label: "Puzzles", choose: () => shell.show(puzzlesScreen(shell)) },
    { label: "Records", choose: () => shell.show(recordsScreen(shell)) },
    { label: "Settings", choose: () => shell.show(settingsScreen(shell, shell.openTitle)) },
    { label: "Quit", choose: shell.quit },
  ]);
  let demonstration: Demonstration | undefined, idleAtMs = shell.nowMs + IDLE_MS;

  function stopDemonstration(): void {
    if (demonstration) shell.redraw();
    demonstration = undefined;
  }

  return pageScreen(shell, {
    handle(event): boolean {
      stopDemonstration();
      // The pointer passes over a window without the focus too, so only a press or a click ends the wait after a blur.
      if (event.kind === "blur") idleAtMs = Infinity;
      else if (idleAtMs < Infinity || event.kind === "press" || event.kind === "click") {
        idleAtMs = shell.nowMs + IDLE_MS;
      }
      return controlList(shell, list, titleList(list), event);
    },
    advance(): void {
      if (shell.nowMs >= idleAtMs) [demonstration, idleAtMs] = [startDemonstration(shell), Infinity];
      if (demonstration && !demonstration.advance()) stopDemonstration();
    },
    wakeMs: () => demonstration?.wakeMs() ?? idleAtMs,
    hints: () => [["Choose", "up", "down"], ["Go", "confirm"]],
    draw: (scene) => demonstration ? drawTitleOver(scene, list, demonstration.draw) : drawTitle(scene, list),
  });
}
