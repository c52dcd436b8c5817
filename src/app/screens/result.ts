/** After a game: how it went, the top ten, and a name for the new entry. The game is already stored. */
import { drawResult, resultList } from "../../view/screens/result.ts";
import { withHeldCommands } from "../game/held_commands.ts";
import { nextRound, restart, travel } from "../game/rematch.ts";
import { recordingOf } from "../game/session.ts";
import { commandAt, keysAt, showAt, type Table } from "../game/table.ts";
import { drawShow } from "../game/viewing.ts";
import { variantOf } from "../history.ts";
import { controlList, createList, intentOf, type Item } from "../menus/list_control.ts";
import { editName } from "../menus/name_entry.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";
import { replayScreen } from "./replay.ts";

export function resultScreen(shell: Shell, table: Table): Screen {
  const { history, sound } = shell.host, { fixture, session, seats } = table, { mode, options } = session.game;
  const top = history.top(mode, variantOf(mode, options)), place = top.findIndex((entry) => entry.id === table.id);
  const next = nextRound(shell, table);
  let name = top[place]?.name ?? "", typing = false;

  const again = (): void => next ? shell.play(next) : restart(shell, table);
  const watch = (): void =>
    shell.show(replayScreen(shell, { ...fixture, game: recordingOf(session) }, () => shell.show(screen)));
  const onward: Item = { label: next ? "Next round" : seats.length > 1 ? "Rematch" : "Play again", choose: again };
  const naming: Item[] = place < 0 ? [] : [{ label: "Type your name", choose: () => void (typing = true) }];
  const list = createList([
    ...seats.length > 1 ? [onward, ...naming] : [...naming, onward],
    ...table.practice ? [{ label: "Undo", choose: () => travel(shell, table, "undo") }] : [],
    { label: "Watch the replay", choose: watch },
    { label: "Other games", choose: shell.openModes },
  ]);
  if (place === 0) sound.play({ name: "record" });

  function finishTyping(): void {
    if (!typing) return;
    typing = false;
    history.rename(table.id, name = name.trim());
    shell.change("player", { name });
    list.selected = list.rows.indexOf(onward);
  }

  function handle(event: ScreenEvent): void {
    const intent = intentOf(event);
    if (typing) {
      if (intent === "confirm" || intent === "back" || event.kind === "click") finishTyping();
      else name = editName(name, event);
      shell.redraw();
    } else if (commandAt(shell, table, event) === "undo") travel(shell, table, "undo");
    else if (intent === "back") shell.openModes();
    else controlList(shell, list, resultList(list), event);
  }

  const screen = withHeldCommands(shell, () => keysAt(shell, table), { quit: shell.quit, restart: again }, {
    handle,
    claims: () => typing,
    leave: finishTyping,
    draw(scene): void {
      const show = { ...showAt(shell, table), recent: [] };
      const entries = top.map((entry, i) => i === place ? { ...entry, name } : entry);
      drawShow(shell, scene, show, false);
      drawResult(scene, { show, list, scores: { mode, entries, marked: place, typing } });
    },
  });
  return screen;
}
