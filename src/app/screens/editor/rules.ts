/** The editor's page for the mode and its options. */
import type { Bench } from "../../editor/bench.ts";
import { withPosition } from "../../editor/draft.ts";
import { endlessChoice, SOLO_MODES, underRules } from "../../editor/edits.ts";
import { listScreen, type NotedItem } from "../../menus/list_page.ts";
import { describeValue, nextChoice, optionRow, optionsThatMatter, steppedOptions } from "../../menus/option_rows.ts";
import type { Choice } from "../../rounds/setup.ts";
import type { Screen, Shell } from "../../screen.ts";

export function rulesScreen(shell: Shell, bench: Bench): Screen {
  const { say } = shell, opened = bench.draft;
  /** Always from the draft as the page found it, so that passing through a smaller well costs nothing. */
  const set = (choice: Choice, gravity: boolean): void =>
    bench.change(withPosition(opened, underRules(opened.position, choice, gravity)), opened);

  function rows(): NotedItem[] {
    const { position } = bench.draft, { mode, options, gravity } = position, note = say("editor-rules.note");
    return [
      {
        label: say("editor-mode"),
        value: say(`mode-${mode.id}`),
        note,
        adjust(by): void {
          const next = nextChoice(SOLO_MODES, mode, by);
          set(next === opened.position.mode ? opened.position : endlessChoice(next), gravity);
        },
      },
      {
        label: say("editor-gravity"),
        value: describeValue(say, gravity),
        note: say("editor-gravity.note"),
        adjust: () => set(position, !gravity),
      },
      ...[false, true].flatMap((custom) => optionsThatMatter(position, custom)).map((name): NotedItem => ({
        ...optionRow(say, { mode, options }, name),
        note,
        adjust: (by) => set({ mode, options: steppedOptions(position, name, by) }, gravity),
      })),
    ];
  }

  return listScreen(shell, { title: say("editor-rules"), rows });
}
