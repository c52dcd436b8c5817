/** The mode menu. It follows from the list of modes, and names none. */
import { MODES } from "../../modes/list.ts";
import { defaultOptions, type Mode } from "../../modes/mode.ts";
import { freshGame } from "../game/table.ts";
import type { Game } from "../../record/game.ts";
import { drawModeMenu, MODE_LIST, OPTION_LIST } from "../../view/screens/mode_menu.ts";
import { keyLabel, keyOfLetter } from "../controls/key_labels.ts";
import { controlList, createList, intentOf, type Item, rowAt } from "../menus/list_control.ts";
import { describeValue, steppedValue } from "../menus/option_rows.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";

/** `launched` is the game that the command line chose, if any. */
export function menuScreen(shell: Shell, launched?: Game): Screen {
  const chosen = new Map(
    MODES.map((mode) => [mode, mode === launched?.mode ? launched.options : defaultOptions(mode)]),
  );
  const play = (mode: Mode): void => shell.play({ game: freshGame(shell, { mode, options: chosen.get(mode)! }) });
  const modes = createList(MODES.map((mode) => ({ label: mode.title, choose: () => play(mode) })));
  modes.selected = launched ? MODES.indexOf(launched.mode) : 0;
  const options = createList(optionRows());
  let inOptions = false;

  function optionRows(): Item[] {
    const mode = MODES[modes.selected], values = chosen.get(mode)!;
    return Object.entries(mode.options).filter(([, option]) => option.matters?.(values) ?? true).map((
      [name, option],
    ) => ({
      label: option.label,
      value: describeValue(option, values[name]),
      adjust: (by) => chosen.set(mode, { ...values, [name]: steppedValue(option, values[name], by) }),
      choose: () => play(mode),
    }));
  }

  /** Answers whether the focus moved between the two lists. */
  function moveFocus(event: ScreenEvent): boolean {
    const was = inOptions, intent = intentOf(event);
    if (event.kind === "hover" || event.kind === "click") {
      inOptions = rowAt(options, OPTION_LIST, event.at) !== undefined;
    } else if (intent === "switch" || intent === (inOptions ? "back" : "right")) inOptions = !inOptions;
    return inOptions !== was;
  }

  return {
    handle(event): void {
      if (event.kind === "press" && event.code === keyOfLetter(shell.host, "Q")) return shell.quit();
      if (moveFocus(event)) {
        shell.redraw();
        if (intentOf(event)) return;
      }
      if (!(inOptions ? controlList(options, OPTION_LIST, event) : controlList(modes, MODE_LIST, event))) return;
      if (!inOptions) options.selected = options.top = 0;
      options.rows = optionRows();
      shell.redraw();
    },
    draw(scene): void {
      const help = [
        { keys: ["↑", "↓"], does: "Choose" },
        inOptions ? { keys: ["←", "→"], does: "Change" } : { keys: ["→"], does: "Options" },
        { keys: ["Enter"], does: "Play" },
        inOptions
          ? { keys: ["Esc"], does: "Back" }
          : { keys: [keyLabel(shell.host, keyOfLetter(shell.host, "Q"))], does: "Quit" },
      ];
      drawModeMenu(scene, { mode: MODES[modes.selected], modes, options, inOptions, help });
    },
  };
}
