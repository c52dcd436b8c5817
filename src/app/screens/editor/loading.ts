/** The way into the editor. It and the fumen library are loaded only now, so that they cost the start nothing. */
import type { Game } from "../../../record/game.ts";
import type { Match } from "../../../sim/state.ts";
import { drawSky } from "../../../view/sky.ts";
import { pageScreen } from "../../menus/page.ts";
import type { Shell } from "../../screen.ts";

type Entrances = typeof import("./entrances.ts");

const LOOK_AGAIN_MS = 4;

let entrances: Entrances | undefined;

export async function loadEditor(): Promise<void> {
  entrances = await import("./entrances.ts");
}

/** Runs `act` at once, or after a blank page for as long as loading takes. */
export function withEditor(shell: Shell, act: (editor: Entrances) => void): void {
  if (entrances) return act(entrances);
  let hasFailed = false;
  loadEditor().catch(() => hasFailed = true);
  shell.open(pageScreen(shell, {
    handle: () => false,
    hints: () => [],
    advance(): void {
      if (!entrances && !hasFailed) return;
      shell.back();
      if (entrances) act(entrances);
      else shell.notify(shell.say("editor-missing"));
    },
    wakeMs: () => shell.nowMs + LOOK_AGAIN_MS,
    draw: (canvas) => drawSky(canvas),
  }));
}

/** Opens the editor over the present screen, at one seat's board as `match` has it now. */
export function editMoment(shell: Shell, game: Game, match: Match, seat = 0): void {
  withEditor(shell, (editor) => editor.openMoment(shell, game, match, seat));
}

/** Puts that board on the clipboard, as a fumen if one can hold it. */
export function copyMoment(shell: Shell, game: Game, match: Match, seat = 0): void {
  withEditor(shell, (editor) => editor.copyMoment(shell, game, match, seat));
}

/** Opens the fumen or the game file that is on the clipboard. */
export function editClipboard(shell: Shell): void {
  const text = shell.host.clipboard();
  if (text) withEditor(shell, (editor) => editor.openText(shell, text));
  else shell.notify(shell.say("paste-nothing"));
}
