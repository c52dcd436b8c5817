/** What every full-screen menu shares: a way back, the quit key, and a footer of keys that can also be clicked. */
import { contains, type Scene } from "../../scene/scene.ts";
import type { KeyHelp } from "../../view/show.ts";
import { drawKeyStrip, stripBoxes } from "../../view/ui/keycaps.ts";
import { generalCommand } from "../controls/bindings.ts";
import { keyLabel } from "../controls/key_labels.ts";
import type { KeyCode } from "../host.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";
import { type Intent, intentOf } from "./list_control.ts";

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
};

export type Hint = readonly [does: string, ...intents: Intent[]];

export interface Page extends Omit<Screen, "handle"> {
  /** Answers whether it took the event. */
  handle(event: ScreenEvent): boolean;
  hints(): readonly Hint[];
  back?(): void;
}

export function pageScreen(shell: Shell, page: Page): Screen {
  const hints = (): readonly Hint[] => page.back ? [...page.hints(), ["Back", "back"]] : page.hints();
  const help = (): KeyHelp[] =>
    hints().map(([does, ...intents]) => ({
      does,
      keys: intents.map((intent) => keyLabel(shell.host, SHOWN[intent][Number(shell.byPad)])),
    }));

  /** A click on the footer is a press of the key under it. */
  function meant(event: ScreenEvent): ScreenEvent {
    if (event.kind !== "click") return event;
    const boxes = stripBoxes(help(), FOOTER), index = boxes.findIndex((box) => contains(box, event.at));
    if (index < 0) return event;
    const [, ...intents] = hints()[index], onFirstKey = event.at.x < boxes[index].x + 21;
    return { kind: "press", code: SHOWN[onFirstKey ? intents[0] : intents.at(-1)!][0] };
  }

  return {
    ...page,
    handle(given): void {
      const event = meant(given);
      if (page.handle(event)) return shell.redraw();
      if (intentOf(event) === "back" && page.back) {
        shell.host.sound.play({ name: "menuBack" });
        return page.back();
      }
      if (event.kind !== "press" || page.claims?.(event.code)) return;
      if (generalCommand(shell.host, shell.settings.keys, event.code) === "quit") shell.quit();
    },
    draw(scene: Scene): void {
      page.draw(scene);
      drawKeyStrip(scene, help(), FOOTER);
    },
  };
}
