/** A file that was dropped on the window, or picked. */
import { decodeText } from "../record/decode.ts";
import type { Game } from "../record/game.ts";
import { isFumenText, readOneGame } from "../record/shared_text.ts";
import { clipped, oneLine } from "../record/text.ts";
import type { FileEvent } from "./host.ts";
import { causeIn } from "./own_puzzles.ts";
import { positionSetup } from "./rounds/setup.ts";
import type { Shell } from "./screen.ts";
import { withEditor } from "./screens/editor/loading.ts";
import { replayScreen } from "./screens/replay.ts";

/** A game, or the text of a fumen. */
function contentsOf(shell: Shell, { name, read }: FileEvent): Game | string | undefined {
  try {
    const text = decodeText(read());
    return isFumenText(text) ? text : readOneGame(text);
  } catch (error) {
    shell.notify(shell.say("bad-file", { name: clipped(oneLine(name), 60), cause: causeIn(error) }));
  }
}

/** A recording is watched, a position with no keys in it is played, and a fumen is edited. A bad file changes nothing. */
export function openFile(shell: Shell, file: FileEvent): void {
  const contents = contentsOf(shell, file);
  if (typeof contents === "string") withEditor(shell, (editor) => editor.openText(shell, contents));
  else if (!contents) return;
  else if (contents.inputs.length > 0 || contents.online) {
    shell.goTo("title");
    shell.open(replayScreen(shell, { game: contents, details: {} }));
  } else shell.play(positionSetup(contents, shell.settings), true);
}
