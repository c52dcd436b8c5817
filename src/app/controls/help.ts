/** The lines of key help beside a game. */
import type { Rules } from "../../sim/rules.ts";
import type { KeyHelp } from "../../view/show.ts";
import type { Keyboard } from "../host.ts";
import type { Bindings, Command, Control } from "./bindings.ts";
import { isPadButton, keyLabel } from "./key_labels.ts";

interface Line {
  readonly does: string;
  readonly controls: readonly Control[];
  readonly axis?: number;
}

function line(does: string, controls: string, axis?: number): Line {
  return { does, controls: controls.split(" ") as Control[], axis };
}

const DROPS = [line("Faster", "soft"), line("Drop", "hard")];

const FLAT_LINES = [
  line("Move", "left right"),
  line("Turn left", "ccw"),
  line("Turn right", "cw"),
  line("Half turn", "flip"),
  line("Hold", "hold"),
  ...DROPS,
];

const SOLID_LINES = [
  line("Move", "left away toward right"),
  line("Tip", "ccwX cwX", 0),
  line("Spin", "ccwY cwY", 1),
  line("Roll", "ccw cw", 2),
  ...DROPS,
  line("Swing view", "swingLeft swingRight"),
  line("Top / reset", "above home"),
  line("Lighting", "lighting"),
  line("Hollow", "hollow"),
];

const CONTROL_NAMES: Readonly<Record<Control, string>> = {
  left: "Left",
  right: "Right",
  away: "Away",
  toward: "Toward",
  soft: "Faster",
  hard: "Drop",
  ccw: "Turn left",
  cw: "Turn right",
  flip: "Half turn",
  hold: "Hold",
  ccwX: "Tip toward",
  cwX: "Tip away",
  ccwY: "Spin right",
  cwY: "Spin left",
  swingLeft: "Swing view left",
  swingRight: "Swing view right",
  above: "View from above",
  home: "Reset view",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  lighting: "Lighting",
  hollow: "Hollow bricks",
  pause: "Pause",
  restart: "Restart",
  quit: "Quit",
  mute: "Mute",
  fullScreen: "Full screen",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
};

/** In 3D, the turns about the axis ahead are rolls. */
export function controlName(control: Control, solid: boolean): string {
  return solid ? CONTROL_NAMES[control].replace("Turn", "Roll") : CONTROL_NAMES[control];
}

/** Shows gamepad buttons if `byPad`, and otherwise keys. */
function helpOf(keyboard: Keyboard, bindings: Bindings, lines: readonly Line[], byPad: boolean): KeyHelp[] {
  return lines.map(({ does, controls, axis }) => {
    const most = controls.length > 1 || byPad ? 1 : 2;
    const codes = controls.flatMap((control) => {
      return (bindings[control] ?? []).filter((code) => isPadButton(code) === byPad).slice(0, most);
    });
    const labels = codes.map((code) => keyLabel(keyboard, code));
    // A second key is shown only if it is short, to leave room for the words.
    return {
      does,
      axis,
      keys: controls.length > 1 ? labels : labels.filter((label, i) => i === 0 || label.length === 1),
    };
  }).filter((help) => help.keys.length > 0);
}

export function seatHelp(keyboard: Keyboard, rules: Rules, bindings: Bindings, byPad: boolean): KeyHelp[] {
  return helpOf(keyboard, bindings, rules.size.depth > 1 ? SOLID_LINES : FLAT_LINES, byPad);
}

export function commandHelp(
  keyboard: Keyboard,
  general: Bindings,
  commands: readonly Command[],
  byPad = false,
): KeyHelp[] {
  return helpOf(keyboard, general, commands.map((command) => line(CONTROL_NAMES[command], command)), byPad);
}
