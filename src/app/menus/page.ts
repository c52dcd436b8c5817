/** What every full-screen menu shares: a way back, the quit key, and a footer of keys that can also be clicked. */
import { contains } from "../../scene/scene.ts";
import type { KeyHelp } from "../../view/show.ts";
import { drawKeyStrip, stripBoxes } from "../../view/ui/keycaps.ts";
import { generalShortcut } from "../controls/bindings.ts";
import { keyLabel } from "../controls/key_labels.ts";
import type { KeyCode } from "../controls/keyboard.ts";
import type { Intent, Screen, ScreenEvent, Shell } from "../screen.ts";
import { intentOf } from "./list_control.ts";

const FOOTER = { x: 400, y: 578 };

/** The key and the gamepad button that are shown for each intent. */
const SHOWN: Readonly<Record<Intent, readonly [key: KeyCode, button: KeyCode]>> = {
  up: ["ArrowUp", "Pad1Up"],
  down: ["ArrowDown", "Pad1Down"],
  left: ["ArrowLeft", "Pad1Left"],
  right: ["ArrowRight", "Pad1Right"],
  confirm: ["Enter", "Pad1A"],
  back: ["Escape", "Pad1B"],
  switch: ["Tab", "Pad1Y"],
  erase: ["Delete", "Pad1X"],
};

export type Hint = readonly [doesKey: string, ...intents: Intent[]];

export const CHOOSE: Hint = ["does-choose", "up", "down"];
export const CHANGE: Hint = ["does-change", "left", "right"];

export interface MenuPage extends Omit<Screen, "handle"> {
  /** Answers whether it took the event. */
  handle(event: ScreenEvent): boolean;
  hints(): readonly Hint[];
  /** The lowest screen has nothing to go back to. */
  readonly isLowest?: boolean;
}

export function intentLabel({ host, byPad }: Shell, intent: Intent): string {
  return keyLabel(host, SHOWN[intent][Number(byPad)]);
}

export function pageScreen(shell: Shell, page: MenuPage): Screen {
  const hints = (): readonly Hint[] => page.isLowest ? page.hints() : [...page.hints(), ["does-back", "back"]];
  const help = (): KeyHelp[] =>
    hints().map(([doesKey, ...intents]) => ({
      does: shell.say(doesKey),
      keys: intents.map((intent) => intentLabel(shell, intent)),
    }));

  /** A click on the footer means what the key under it does. */
  function meant(event: ScreenEvent): ScreenEvent {
    if (event.kind !== "click") return event;
    const boxes = stripBoxes(help(), FOOTER), index = boxes.findIndex((box) => contains(box, event.at));
    if (index < 0) return event;
    const [, ...intents] = hints()[index], onFirstKey = event.at.x < boxes[index].x + 21;
    return { kind: "intent", intent: onFirstKey ? intents[0] : intents.at(-1)! };
  }

  return {
    ...page,
    handle(given): void {
      const event = meant(given);
      if (page.handle(event)) return shell.redraw();
      if (intentOf(event) === "back" && !page.isLowest) {
        shell.host.sound.play({ name: "menuBack" });
        return shell.back();
      }
      if (event.kind !== "press" || page.claims?.(event.code)) return;
      if (generalShortcut(shell.host, shell.settings.keys, event.code) === "quit") shell.quit();
    },
    draw(canvas): void {
      page.draw(canvas);
      drawKeyStrip(canvas, help(), FOOTER);
    },
  };
}
