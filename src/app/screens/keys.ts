/** Rebinding one scheme's keys and buttons, beside a readout of what is being pressed. */
import { drawKeysPage, keyList } from "../../view/screens/keys.ts";
import { generalShortcut, placeOf } from "../controls/bindings.ts";
import type { Control } from "../controls/controls.ts";
import { DEFAULT_KEYS, type Scheme } from "../controls/default_keys.ts";
import { controlName } from "../controls/help.ts";
import { keyName } from "../controls/key_labels.ts";
import type { KeyCode } from "../controls/keyboard.ts";
import { controlList, createList, intentOf, type Item } from "../menus/list_control.ts";
import { CHOOSE, type Hint, pageScreen } from "../menus/page.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";
import { rebind, schemesBeside, withoutSpare } from "../settings/rebind.ts";

/** A gamepad has no Esc to back out with, so the wait for a key ends by itself. */
const LISTEN_MS = 5000;

export function keysScreen(shell: Shell, scheme: Scheme): Screen {
  const { say } = shell, controls = Object.keys(DEFAULT_KEYS[scheme]) as Control[], list = createList([]);
  const place = (code: KeyCode): KeyCode => placeOf(shell.host, code);
  const label = (code: KeyCode): string => keyName(shell.host, place(code));
  const nameOf = (control: Control): string => controlName(say, control, scheme.startsWith("solid"));
  let listening: { control: Control; added: boolean; untilMs: number } | undefined;
  const listen = (control: Control, added: boolean): void =>
    void (listening = { control, added, untilMs: shell.nowMs + LISTEN_MS });

  function refresh(): void {
    const rows = controls.map((control): Item => ({
      label: nameOf(control),
      value: listening?.control === control
        ? say("keys-listening")
        : shell.settings.keys[scheme][control]?.map(label).join(",  ") || say("keys-none"),
      choose: () => listen(control, false),
    }));
    // Both players' keys go back together, or the old ones could clash with the other player's new ones.
    const usual = Object.fromEntries(schemesBeside(scheme).map((beside) => [beside, DEFAULT_KEYS[beside]]));
    list.rows = [...rows, { label: say("keys-reset"), choose: () => shell.change("keys", usual) }];
    shell.redraw();
  }

  function give(control: Control, code: KeyCode, added: boolean): void {
    const { keys, owner } = rebind(shell.settings.keys, { scheme, control }, code, added, place);
    const displaced = scheme !== "general" && scheme !== "aiming" && generalShortcut(shell.host, keys, code);
    shell.change("keys", keys);
    if (displaced) shell.notify(say("keys-displaced", { key: label(code), control: nameOf(displaced) }));
    if (!owner) return;
    const whose = owner.outcome === "swapped" && owner.scheme !== scheme ? "-other" : "";
    shell.notify(say(`keys-${owner.outcome}${whose}`, { key: label(code), control: nameOf(owner.control) }));
  }

  function handle(event: ScreenEvent): boolean {
    const intent = intentOf(event), control = controls[list.selected];
    if (listening) {
      if (event.kind === "press" && event.code !== "Escape") give(listening.control, event.code, listening.added);
      if (["press", "click", "intent", "blur"].includes(event.kind)) listening = undefined;
    } else if (control && intent === "switch") listen(control, true);
    else if (control && intent === "erase") {
      shell.change("keys", withoutSpare(shell.settings.keys, { scheme, control }, shell.byPad));
    } else return controlList(shell, list, keyList(shell.sheet), event);
    return true;
  }

  function hints(): Hint[] {
    if (listening) return [];
    if (!controls[list.selected]) return [CHOOSE, ["does-go", "confirm"]];
    return [CHOOSE, ["does-change", "confirm"], ["does-add", "switch"], ["does-remove", "erase"]];
  }

  return pageScreen(shell, {
    enter: refresh,
    handle(event): boolean {
      const taken = handle(event);
      if (event.kind !== "hover") refresh();
      return taken;
    },
    claims: () => true, // Any key may be tried here, Q and M among them.
    advance(): void {
      if (!listening || shell.nowMs < listening.untilMs) return;
      listening = undefined;
      refresh();
    },
    wakeMs: () => listening?.untilMs ?? Infinity,
    hints,
    draw: (canvas) => drawKeysPage(canvas, say(`scheme-${scheme}`), list, [...shell.keysDown].map(label)),
  });
}
