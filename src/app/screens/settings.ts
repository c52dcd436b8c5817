/** The settings screen. Its rows follow from the table of fields, and every change applies at once. */
import type { OptionValue } from "../../modes/mode.ts";
import { drawPage, drawPageNote, NOTED_LIST } from "../../view/screens/page.ts";
import { drawTestWell, HANDLING_LIST } from "../../view/screens/test_well.ts";
import type { Scheme } from "../controls/bindings.ts";
import { intentOf, type Item } from "../menus/list_control.ts";
import { describeValue, nextChoice } from "../menus/option_rows.ts";
import { pageScreen } from "../menus/page.ts";
import { createPanes } from "../menus/panes.ts";
import type { Screen, Shell } from "../screen.ts";
import { type Field, type FieldSection, fieldsOf, valueOf } from "../settings/fields.ts";
import { SCHEME_TITLES } from "../settings/rebind.ts";
import { createTestWell } from "../settings/test_well.ts";
import { keysScreen } from "./keys.ts";

interface Setting extends Item {
  readonly help: string;
}

/** The next step up or down, even from a value between steps that was written in the file. */
function stepped(field: Field, value: OptionValue, by: -1 | 1): OptionValue {
  if ("choices" in field) return nextChoice(field.choices, value, by);
  const size = (step: OptionValue): number => typeof step === "number" ? step : Infinity, steps = field.steps!;
  return (by > 0
    ? steps.find((step) => size(step) > size(value))
    : steps.findLast((step) => size(step) < size(value))) ?? value;
}

function fieldRows(shell: Shell, section: FieldSection): Setting[] {
  return fieldsOf(section).filter(([, field]) => field.steps?.length !== 0).map(([name, field]) => {
    const value = valueOf(section, name, shell.settings);
    return {
      label: field.label,
      help: field.help,
      value: describeValue(value, field),
      adjust: (by) => shell.change(section, { [name]: stepped(field, value, by) }),
    };
  });
}

export function settingsScreen(shell: Shell, back: () => void): Screen {
  const well = createTestWell(shell);
  const tryIt = {
    label: "Try it",
    help: "Plays in the small well with these values. A game keeps those that it began with.",
    choose: well.start,
  };
  const schemeRows = (): Setting[] =>
    Object.entries(SCHEME_TITLES).map(([scheme, label]) => ({
      label,
      help: "Choose the keys and gamepad buttons, and see which ones arrive.",
      choose: () => shell.show(keysScreen(shell, scheme as Scheme, () => shell.show(screen))),
    }));
  const subjects = [
    { label: "Sound", rows: () => fieldRows(shell, "sound") },
    { label: "Picture", rows: () => [...fieldRows(shell, "window"), ...fieldRows(shell, "look")] },
    { label: "Handling", rows: () => [...fieldRows(shell, "handling"), tryIt], layout: HANDLING_LIST },
    { label: "Keys", rows: schemeRows },
  ];
  const panes = createPanes(shell, {
    subjects,
    rowsOf: (subject) => subjects[subject].rows(),
    layoutOf: (subject) => subjects[subject].layout ?? NOTED_LIST,
  });
  const subject = (): string => subjects[panes.subjects.selected].label;

  const screen = pageScreen(shell, {
    handle(event): boolean {
      if (!well.isRunning()) return panes.handle(event);
      const stops = event.kind === "blur" || event.kind === "click" || (!well.takes(event) && event.kind === "press" &&
        (intentOf(event) === "back" || event.code.endsWith("Start")));
      if (stops) well.stop();
      return true;
    },
    back,
    advance: well.advance,
    wakeMs: well.wakeMs,
    claims: well.isRunning,
    music: () => subject() === "Sound" && panes.inDetails() ? { tune: 0, danger: 0 } : null,
    hints: () =>
      well.isRunning()
        ? []
        : [["Choose", "up", "down"], panes.inDetails() ? ["Change", "left", "right"] : ["Open", "confirm"]],
    draw(scene): void {
      panes.refresh(); // Keys such as mute and full screen change settings from outside the list.
      drawPage(scene, "Settings");
      panes.draw(scene);
      if (subject() === "Handling") drawTestWell(scene, well.show());
      const { help } = panes.details.rows[panes.details.selected] as Setting;
      if (well.isRunning()) {
        drawPageNote(scene, `Play with the keys for modern rules. ${shell.byPad ? "Start" : "Esc"} stops.`);
      } else if (panes.inDetails()) drawPageNote(scene, help);
    },
  });
  return screen;
}
