/** The settings screen. Its rows follow from the table of fields, and every change applies at once. */
import type { OptionValue } from "../../modes/mode.ts";
import { LANGUAGE_CHOICES, LANGUAGES } from "../../text/languages.ts";
import { drawPageNote, notedList } from "../../view/screens/page.ts";
import { drawTestWell, handlingList } from "../../view/screens/test_well.ts";
import { DEFAULT_KEYS, type Scheme } from "../controls/default_keys.ts";
import { keyLabel } from "../controls/key_labels.ts";
import { intentOf, type Item } from "../menus/list_control.ts";
import { describeValue, nextChoice } from "../menus/option_rows.ts";
import { CHANGE, CHOOSE, type Hint, pageScreen } from "../menus/page.ts";
import { createPanes } from "../menus/panes.ts";
import type { Screen, Shell } from "../screen.ts";
import { type Field, type FieldSection, fieldsOf } from "../settings/fields.ts";
import { handlingOf, handlingSection, SEAT_LIMITS, type Section } from "../settings/settings.ts";
import { createTestWell } from "../settings/test_well.ts";
import { keysScreen } from "./keys.ts";

interface Setting extends Item {
  readonly help: string;
}

const SUBJECTS = ["sound", "picture", "handling", "racing", "language", "keys"] as const;
const PEOPLE = Array.from({ length: SEAT_LIMITS.max }, (_, person) => person);

/** The next step up or down, even from a value between steps that was written in the file. */
function stepped(field: Field, value: OptionValue, by: -1 | 1): OptionValue {
  if ("choices" in field) return nextChoice(field.choices, value, by);
  const size = (step: OptionValue): number => typeof step === "number" ? step : Infinity, steps = field.steps!;
  return (by > 0
    ? steps.find((step) => size(step) > size(value))
    : steps.findLast((step) => size(step) < size(value))) ?? value;
}

/** A further person's handling has the fields of the first's, but values and a section of its own. */
function fieldRows(
  shell: Shell,
  fields: FieldSection,
  values: object = shell.settings[fields],
  section: Section = fields,
): Setting[] {
  return fieldsOf(fields).filter(([, field]) => field.steps?.length !== 0).map(([name, field]) => {
    const value = (values as Record<string, OptionValue>)[name];
    return {
      label: shell.say(`setting-${name}`),
      help: shell.say(`setting-${name}.help`),
      value: describeValue(shell.say, value, field),
      adjust: (by) => shell.change(section, { [name]: stepped(field, value, by) }),
    };
  });
}

function languageRows({ say, settings, change }: Shell): Setting[] {
  return LANGUAGE_CHOICES.map((language) => ({
    label: language === "auto" ? say("settings-language.auto") : LANGUAGES[language].name,
    help: say("settings-language.help"),
    value: language === settings.player.language ? say("settings-language.chosen") : undefined,
    choose: () => change("player", { language }),
  }));
}

export function settingsScreen(shell: Shell): Screen {
  const { say } = shell;
  let person = 0, listed = shell.settings;
  const well = createTestWell(shell, () => handlingOf(shell.settings, person));

  const rowsOf: Record<typeof SUBJECTS[number], () => Setting[]> = {
    sound: () => fieldRows(shell, "sound"),
    picture: () => [...fieldRows(shell, "window"), ...fieldRows(shell, "look")],
    racing: () => fieldRows(shell, "racing"),
    language: () => languageRows(shell),
    handling: () => [
      ...fieldRows(shell, "handling", handlingOf(shell.settings, person), handlingSection(person)),
      ...shell.byTouch ? [] : [{ label: say("settings-try"), help: say("settings-try.help"), choose: well.start }],
      {
        label: say("settings-person"),
        help: say("settings-person.help"),
        value: say("settings-person.value", { number: String(person + 1) }),
        adjust: (by) => person = nextChoice(PEOPLE, person, by),
      },
    ],
    keys: () =>
      (Object.keys(DEFAULT_KEYS) as Scheme[]).map((scheme) => ({
        label: say(`scheme-${scheme}`),
        help: say("settings-keys.help"),
        choose: () => shell.open(keysScreen(shell, scheme)),
      })),
  };
  const hasWell = (subject: number): boolean => SUBJECTS[subject] === "handling" && !shell.byTouch;
  const panes = createPanes(shell, {
    subjects: () => SUBJECTS.map((subject) => ({ label: say(`settings-${subject}`) })),
    rowsOf: (subject) => rowsOf[SUBJECTS[subject]](),
    layoutOf: (card, subject) => hasWell(subject) ? handlingList(card) : notedList(shell.sheet, card),
  });
  const subject = (): string => SUBJECTS[panes.subjects.selected];
  const setting = (): Setting => panes.details.rows[panes.details.selected] as Setting;

  function hints(): Hint[] {
    if (well.isRunning()) return [];
    if (panes.inDetails() && subject() === "language") return [CHOOSE, ["does-use", "confirm"]];
    return [CHOOSE, panes.inDetails() && setting().adjust ? CHANGE : ["does-open", "confirm"]];
  }

  return pageScreen(shell, {
    enter: panes.refresh,
    handle(event): boolean {
      if (!well.isRunning()) return panes.handle(event);
      const isStart = event.kind === "press" && event.code.endsWith("Start");
      const interrupts = event.kind === "blur" || event.kind === "click";
      if (interrupts || (!well.takes(event) && (intentOf(event) === "back" || isStart))) well.stop();
      return true;
    },
    advance(): void {
      well.advance();
      // Keys such as mute and full screen change settings from outside the list.
      if (listed !== shell.settings) panes.refresh();
      listed = shell.settings;
    },
    wakeMs: well.wakeMs,
    isMoving: well.isMoving,
    claims: well.isRunning,
    music: () => subject() === "sound" && panes.inDetails() ? { tune: shell.host.theme.tune, danger: 0 } : undefined,
    hints,
    draw(canvas): void {
      panes.draw(canvas, say("menu-settings"));
      if (hasWell(panes.subjects.selected)) drawTestWell(canvas, panes.card(), well.show());
      const key = keyLabel(shell.host, shell.byPad ? "Pad1Start" : "Escape");
      if (well.isRunning()) drawPageNote(canvas, say("settings-try.running", { key }), panes.card());
      else if (panes.inDetails()) drawPageNote(canvas, setting().help, panes.card());
    },
  });
}
