/** The lines of key help beside a game. */
import type { Action } from "../sim/actions.ts";
import type { KeyHelp } from "../view/show.ts";
import type { Bindings } from "./bindings.ts";
import { commandKeys } from "./commands.ts";
import type { Host } from "./host.ts";
import { keyLabel } from "./key_labels.ts";

const LINES: readonly (readonly [does: string, ...actions: Action[]])[] = [
  ["Move", "left", "right"],
  ["Turn left", "ccw"],
  ["Turn right", "cw"],
  ["Faster", "soft"],
  ["Drop", "hard"],
];

const COMMAND_NAMES = { pause: "Pause", restart: "Restart", quit: "Quit" };

export function helpFor(host: Pick<Host, "keyCharacter">, seats: readonly Bindings[]): KeyHelp[][] {
  const commands = [...commandKeys(host, seats)].map(([code, command]) => ({
    keys: [keyLabel(host, code)],
    does: COMMAND_NAMES[command],
  }));
  return seats.map((bindings) => {
    const lines = LINES.map(([does, ...actions]) => {
      return { does, keys: actions.flatMap((action) => bindings[action] ?? []).map((code) => keyLabel(host, code)) };
    });
    return [...lines.filter((line) => line.keys.length > 0), ...commands, { keys: ["Esc"], does: "Menu" }];
  });
}
