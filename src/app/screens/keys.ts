/** Rebinding one scheme's keys and buttons, beside a readout of what is being pressed. */
import { drawKeysPage, KEY_LIST } from "../../view/screens/keys.ts";
import { type Control, generalCommand, placeOf, type Scheme } from "../controls/bindings.ts";
import { DEFAULT_KEYS } from "../controls/default_keys.ts";
import { controlName } from "../controls/help.ts";
import { keyName } from "../controls/key_labels.ts";
import type { KeyCode } from "../host.ts";
import { controlList, createList, type Item } from "../menus/list_control.ts";
import { pageScreen } from "../menus/page.ts";
import type { Screen, Shell } from "../screen.ts";
import { rebind, SCHEME_TITLES, schemesBeside } from "../settings/rebind.ts";

/** A gamepad has no Esc to back out with, so the wait for a key ends by itself. */
const LISTEN_MS = 5000;

export function keysScreen(shell: Shell, scheme: Scheme, back: () => void): Screen {
  const place = (code: KeyCode): KeyCode => placeOf(shell.host, code);
  const label = (code: KeyCode): string => keyName(shell.host, place(code));
  const nameOf = (control: Control): string => controlName(control, scheme.startsWith("solid"));
  const arriving = new Set<KeyCode>(), list = createList([]);
  let listening: { control: Control; untilMs: number } | undefined;

  function rows(): Item[] {
    const bindings = shell.settings.keys[scheme];
    const controls = (Object.keys(bindings) as Control[]).map((control) => ({
      label: nameOf(control),
      value: listening?.control === control
        ? "Press a key or button"
        : bindings[control]!.map(label).join(",  ") || "None",
      choose: () => void (listening = { control, untilMs: shell.nowMs + LISTEN_MS }),
    }));
    // Both players' keys go back together, or the old ones could clash with the other player's new ones.
    const usual = Object.fromEntries(schemesBeside(scheme).map((beside) => [beside, DEFAULT_KEYS[beside]]));
    return [...controls, { label: "Back to the usual keys", choose: () => shell.change("keys", usual) }];
  }

  function give(control: Control, code: KeyCode): void {
    listening = undefined;
    if (code === "Escape") return;
    const { keys, swapped } = rebind(shell.settings.keys, scheme, control, code, place);
    shell.change("keys", keys);
    const displaced = scheme !== "general" && generalCommand(shell.host, keys, code);
    if (displaced) {
      shell.notify(`In these games ${label(code)} is no longer "${nameOf(displaced)}". The Esc menu still serves.`);
    }
    if (!swapped) return;
    const whose = swapped.scheme === scheme ? "" : "the other player's ";
    shell.notify(`${label(code)} was ${whose}"${nameOf(swapped.control)}", so the two have been swapped.`);
  }

  list.rows = rows();
  return pageScreen(shell, {
    handle(event): boolean {
      if (event.kind === "press") arriving.add(event.code);
      else if (event.kind === "release") arriving.delete(event.code);
      else if (event.kind === "blur") arriving.clear();
      if (event.kind !== "hover") shell.redraw();
      if (!listening) return controlList(shell, list, KEY_LIST, event);
      if (event.kind === "press") give(listening.control, event.code);
      return true;
    },
    back,
    claims: () => true, // Any key may be tried here, Q and M among them.
    advance(): void {
      if (!listening || shell.nowMs < listening.untilMs) return;
      listening = undefined;
      shell.redraw();
    },
    wakeMs: () => listening?.untilMs ?? Infinity,
    hints: () => [["Choose", "up", "down"], ["Change", "confirm"]],
    draw(scene): void {
      list.rows = rows();
      drawKeysPage(scene, SCHEME_TITLES[scheme], list, [...arriving].map(label));
    },
  });
}
