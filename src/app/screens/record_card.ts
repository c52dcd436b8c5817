import type { Mode } from "../../modes/mode.ts";
import { formatDate } from "../../view/format.ts";
import { formatMerit } from "../../view/screens/score_table.ts";
import { keyMap } from "../controls/bindings.ts";
import { continueGame, studyGame } from "../game/keeping.ts";
import type { Entry } from "../history.ts";
import { cardScreen } from "../menus/card.ts";
import type { Screen, Shell } from "../screen.ts";
import { replayScreen } from "./replay.ts";

/** What can be done with one stored game, on a card over the records. */
export function recordCard(shell: Shell, mode: Mode, entry: Entry, records: Screen): Screen {
  const back = (): void => shell.show(records), unfinished = entry.status === "playing";

  function watch(): void {
    const saved = studyGame(shell, entry);
    if (saved) shell.show(replayScreen(shell, saved, back));
  }

  function exportFile(): void {
    const path = studyGame(shell, entry) && shell.host.history.export(entry.id);
    if (path) shell.notify(`Saved as ${path}`);
  }

  return cardScreen(shell, {
    title: formatMerit(mode, entry),
    note: unfinished ? "Once seen, it cannot be ranked" : `${mode.title}, ${formatDate(entry.savedAt)}`,
    rows: [
      ...unfinished ? [{ label: "Continue", choose: () => continueGame(shell, entry.id) }] : [],
      { label: "Watch", choose: watch },
      { label: "Export", choose: exportFile },
      { label: "Back", choose: back },
    ],
    back,
    keys: () => keyMap(shell.host, shell.settings.keys, []),
    drawUnder: records.draw,
  });
}
