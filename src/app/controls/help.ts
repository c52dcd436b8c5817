/** The lines of key help beside a game. */
import type { Rules } from "../../sim/rules.ts";
import type { Say } from "../../text/say.ts";
import type { KeyHelp } from "../../view/show.ts";
import { type KeyMap, mustBeHeld } from "./bindings.ts";
import type { Bindings, Control, Shortcut } from "./controls.ts";
import { isPadButton, keyLabel } from "./key_labels.ts";
import type { Locale } from "./keyboard.ts";
import { FLAT_GESTURES, SOLID_GESTURES } from "./strokes.ts";

interface Line {
  readonly controls: readonly Control[];
  readonly doesKey: string;
  readonly axis?: number;
  /** One of the few that stay beside a 3D well until they are learnt. */
  readonly isBasic?: boolean;
}

/** How often each control has been pressed in 3D. */
export type Practised = Readonly<Partial<Record<Control, number>>>;

/** A line fades in this many steps, one for so many presses. */
const FADE_STEPS = 3, PRESSES_A_STEP = 20;
export const PRESSES_TO_LEARN = FADE_STEPS * PRESSES_A_STEP;

function needOf({ controls }: Line, practised: Practised): number {
  const presses = controls.reduce((sum, control) => sum + (practised[control] ?? 0), 0);
  return Math.max(0, 1 - Math.floor(presses / PRESSES_A_STEP) / FADE_STEPS);
}

function line(controls: string, doesKey = `control-${controls}`, axis?: number): Line {
  return { controls: controls.split(" ") as Control[], doesKey, axis };
}

const FLAT_LINES = [
  line("left right", "help-move"),
  ...["ccw", "cw", "flip", "hold", "soft", "hard", "aim"].map((control) => line(control)),
];

const SOLID_LINES = [
  ...[
    line("left away toward right", "help-move"),
    line("ccwX cwX", "help-tip", 0),
    line("ccwY cwY", "help-spin", 1),
    line("ccw cw", "help-roll", 2),
    line("hard"),
  ].map((basic) => ({ ...basic, isBasic: true })),
  line("soft"),
  line("aim"),
  line("swingLeft swingRight", "help-swing"),
  line("above home", "help-views"),
  line("zoomOut zoomIn", "help-zoom"),
  line("inside"),
  line("lighting"),
  line("hollow", "help-hollow"),
];

export function controlName(say: Say, control: Control, solid: boolean): string {
  const name = say(`control-${control}`);
  return solid ? say(`control-${control}.solid`, {}, name) : name;
}

/** Shows gamepad buttons if `byPad`, and otherwise keys. */
function helpOf(locale: Locale, bindings: Bindings, lines: readonly Line[], byPad: boolean, practised = {}): KeyHelp[] {
  return lines.map((line) => {
    const { doesKey, controls, axis } = line, need = line.isBasic ? needOf(line, practised) : undefined;
    const most = controls.length > 1 || byPad ? 1 : 2;
    const codes = controls.flatMap((control) => {
      return (bindings[control] ?? []).filter((code) => isPadButton(code) === byPad).slice(0, most);
    });
    const labels = codes.map((code) => keyLabel(locale, code));
    // A second key is shown only if it is short, to leave room for the words.
    const keys = controls.length > 1 ? labels : labels.filter((label, i) => i === 0 || label.length === 1);
    return { does: locale.say(doesKey), axis, keys, need, moves: controls.includes("away") };
  }).filter((help) => help.keys.length > 0);
}

export function seatHelp(
  locale: Locale,
  rules: Rules,
  bindings: Bindings,
  byPad: boolean,
  practised?: Practised,
): KeyHelp[] {
  return helpOf(locale, bindings, rules.size.depth > 1 ? SOLID_LINES : FLAT_LINES, byPad, practised);
}

/** What a finger does for a control: a gesture if there is one, or else its button. */
function gestureOf(say: Say, rules: Rules, control: Control): string {
  const gestures = Object.entries(rules.size.depth > 1 ? SOLID_GESTURES : FLAT_GESTURES);
  return say(`gesture-${gestures.find(([, action]) => action === control)?.[0] ?? "button"}`);
}

export function gestureHelp(say: Say, rules: Rules): KeyHelp[] {
  const solid = rules.size.depth > 1,
    controls = solid ? ["cwY", "ccwY"] as const : ["ccw", "cw", "soft", "hard", "hold"] as const;
  const line = (gesture: string, does: string): KeyHelp => ({ keys: [say(`gesture-${gesture}`)], does: say(does) });
  return [
    line("drag", "help-move"),
    ...controls.filter((control) => rules.actions.includes(control))
      .map((control) => ({ keys: [gestureOf(say, rules, control)], does: controlName(say, control, solid) })),
    ...solid ? [line("button", "help-turn-and-drop"), line("two", "help-look"), line("pinch", "help-zoom")] : [],
  ];
}

export function shortcutHelp(locale: Locale, keys: KeyMap, shortcuts: readonly Shortcut[], byPad: boolean): KeyHelp[] {
  const { say } = locale, menu = { keys: [keyLabel(locale, "Escape")], does: say("help-menu"), need: 1 };
  const staysIn3D = (shortcut: Shortcut): boolean =>
    shortcut === "undo" || shortcut === "hint" || (byPad && shortcut === "pause");
  const help = shortcuts.flatMap((shortcut) =>
    helpOf(locale, keys.general, [{ ...line(shortcut), isBasic: staysIn3D(shortcut) }], byPad)
      .map((help) => mustBeHeld(keys, shortcut) ? { ...help, does: say("help-held", { does: help.does }) } : help)
  );
  return byPad ? help : [...help, menu];
}
