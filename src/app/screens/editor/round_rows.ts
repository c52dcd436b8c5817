/** The rows that lead from the menus over a round to the editor. */
import type { Item } from "../../menus/list_control.ts";
import type { LocalRound } from "../../rounds/local_round.ts";
import { recordingOf } from "../../rounds/session.ts";
import type { Shell } from "../../screen.ts";
import { editMoment, withEditor } from "./loading.ts";

/** A try that is left this way is not offered under Continue. */
function returnRow(shell: Shell, round: LocalRound, isSolution: boolean): Item {
  function choose(): void {
    withEditor(shell, (editor) => {
      editor.returnFrom(shell, recordingOf(round.session), isSolution);
      if (round.storedId) shell.host.history.abandon(round.storedId);
    });
  }
  return { label: shell.say(isSolution ? "editor-keep-solution" : "editor-return"), choose };
}

/** None in a game that counts, where the editor would show what the pause hides. */
export function editorRows(shell: Shell, round: LocalRound, isSolved = false): Item[] {
  const { say } = shell, { setup } = round, { game, details } = setup;
  const editPuzzle = (): void => withEditor(shell, (editor) => editor.openGame(shell, game, setup.details.own));
  const editBoard = (): void => editMoment(shell, round.moment().game, round.moment().match);
  return [
    ...setup.details.trial ? [returnRow(shell, round, isSolved)] : [],
    ...game.puzzle && !setup.details.trial ? [{ label: say("editor-open"), choose: editPuzzle }] : [],
    ...details.practice ? [{ label: say("editor-from-here"), choose: editBoard }] : [],
  ];
}
