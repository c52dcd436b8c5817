/** The way into the editor, with the fumen library. */
import type { Game } from "../../../record/game.ts";
import type { Match } from "../../../sim/state.ts";
import type { Shell } from "../../screen.ts";
import { deferred } from "../deferred.ts";

export const { load: loadEditor, use: withEditor } = deferred(() => import("./entrances.ts"));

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
