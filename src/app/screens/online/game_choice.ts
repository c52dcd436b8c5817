/** The host's choice of mode, options and seats. The room is told once, on leaving. */
import { MODES } from "../../../modes/list.ts";
import { changedOptions, defaultOptions } from "../../../modes/mode.ts";
import type { Client } from "../../../net/client/api.ts";
import type { GameChoice } from "../../../net/lobby.ts";
import { chooseMode } from "../../../record/choice.ts";
import type { Say } from "../../../text/say.ts";
import type { Item } from "../../menus/list_control.ts";
import { listScreen } from "../../menus/list_page.ts";
import { type Choosing, nextChoice, optionRow, optionRows } from "../../menus/option_rows.ts";
import type { Screen, Shell } from "../../screen.ts";
import { SEAT_LIMITS } from "../../settings/settings.ts";
import { customRulesRows } from "../custom_rules.ts";

/** Its title, with the options that are not at their defaults. */
export function describeChoice(say: Say, { mode: id, options }: Omit<GameChoice, "seats">): string {
  const mode = chooseMode(id), title = say(`mode-${id}`);
  const changes = changedOptions(mode, options).map((name) => optionRow(say, { mode, options }, name))
    .map(({ label, value }) => say("option-is", { option: label, value: value! }));
  return [mode.rules(options).versus ? title : say("seats-race", { mode: title }), ...changes].join(
    say("list-separator"),
  );
}

export function gameChoiceScreen(shell: Shell, client: Client): Screen {
  const { say } = shell, first: GameChoice = client.lobby!;
  let seats = first.seats, choosing: Choosing = { mode: chooseMode(first.mode), options: first.options };

  function rows(): Item[] {
    const { mode } = choosing, taken = client.lobby!.members.filter(({ seat }) => seat !== null).length;
    const seatsAfter = (by: number): number => Math.max(SEAT_LIMITS.min, taken, Math.min(SEAT_LIMITS.max, seats + by));
    function changeMode(by: -1 | 1): void {
      const next = nextChoice(MODES, mode, by);
      choosing = { mode: next, options: defaultOptions(next) };
    }
    return [
      { label: say("choice-mode"), value: say(`mode-${mode.id}`), adjust: changeMode },
      { label: say("seats-count"), value: String(seats), adjust: (by) => seats = seatsAfter(by) },
      ...optionRows(say, choosing),
      ...customRulesRows(shell, choosing),
    ];
  }

  return listScreen(shell, {
    title: say("modes-title"),
    rows: () =>
      rows().map((row) => ({
        doesKey: "does-done",
        note: say(`mode-${choosing.mode.id}.blurb`),
        choose: () => shell.back(),
        ...row,
      })),
    close(): void {
      const { mode, options } = choosing;
      if (options !== first.options || seats !== first.seats) client.choose({ mode: mode.id, options, seats });
    },
  });
}
