/** The host's choice of mode, options and seats. The room is told once, on leaving. */
import { MODES } from "../../../modes/list.ts";
import { defaultOptions } from "../../../modes/mode.ts";
import type { Client } from "../../../net/client/api.ts";
import type { GameChoice } from "../../../net/lobby.ts";
import { chooseMode } from "../../../record/choice.ts";
import type { Say } from "../../../text/say.ts";
import type { Item } from "../../menus/list_control.ts";
import { listScreen } from "../../menus/list_page.ts";
import { describeValue, nextChoice, optionRows } from "../../menus/option_rows.ts";
import type { Screen, Shell } from "../../screen.ts";
import { SEAT_LIMITS } from "../../settings/settings.ts";

/** Its title, with the options that are not at their defaults. */
export function describeChoice(say: Say, { mode: id, options }: Omit<GameChoice, "seats">): string {
  const mode = chooseMode(id), title = say(`mode-${id}`);
  const changes = Object.entries(mode.options)
    .filter(([name, option]) => options[name] !== option.default && (option.matters?.(options) ?? true))
    .map(([name, option]) =>
      say("option-is", {
        option: say(option.labelKey),
        value: describeValue(say, options[name], "choices" in option ? {} : option),
      })
    );
  return [mode.rules(options).versus ? title : say("seats-race", { mode: title }), ...changes].join(
    say("list-separator"),
  );
}

export function gameChoiceScreen(shell: Shell, client: Client): Screen {
  const { say } = shell, first: GameChoice = client.lobby!;
  let choice = first;

  function rows(): Item[] {
    const mode = chooseMode(choice.mode), taken = client.lobby!.members.filter(({ seat }) => seat !== null).length;
    const seatsAfter = (by: number): number =>
      Math.max(SEAT_LIMITS.min, taken, Math.min(SEAT_LIMITS.max, choice.seats + by));
    function changeMode(by: -1 | 1): void {
      const next = nextChoice(MODES, mode, by);
      choice = { ...choice, mode: next.id, options: defaultOptions(next) };
    }
    return [
      { label: say("choice-mode"), value: say(`mode-${mode.id}`), adjust: changeMode },
      {
        label: say("seats-count"),
        value: String(choice.seats),
        adjust: (by) => choice = { ...choice, seats: seatsAfter(by) },
      },
      ...optionRows(say, mode.options, choice.options, (options) => choice = { ...choice, options }),
    ];
  }

  return listScreen(shell, {
    title: say("modes-title"),
    rows: () =>
      rows().map((row) => ({
        ...row,
        doesKey: "does-done",
        note: say(`mode-${choice.mode}.blurb`),
        choose: () => shell.back(),
      })),
    close: () => choice !== first && client.choose(choice),
  });
}
