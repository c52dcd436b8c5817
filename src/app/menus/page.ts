/** What every full-screen menu shares: a way back, the quit key, and a footer. */
import { generalShortcut } from "../controls/bindings.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";
import { type Footer, footerOf, type Hint } from "./footer.ts";
import { intentOf } from "./list_control.ts";

export type { Hint };

export const CHOOSE: Hint = ["does-choose", "up", "down"];
export const CHANGE: Hint = ["does-change", "left", "right"];

export interface MenuPage extends Omit<Screen, "handle"> {
  /** Answers whether it took the event. */
  handle(event: ScreenEvent): boolean;
  hints(): readonly Hint[];
  /** The lowest screen has nothing to go back to. */
  readonly isLowest?: boolean;
}

export function pageScreen(shell: Shell, page: MenuPage): Screen {
  const footer = (): Footer => footerOf(shell, page.isLowest ? page.hints() : [...page.hints(), ["does-back", "back"]]);

  /** A click on the footer means what the key under it does. */
  function meant(event: ScreenEvent): ScreenEvent {
    const intent = event.kind === "click" && footer().intentAt(event.at);
    if (!intent) return event;
    return typeof intent === "string" ? { kind: "intent", intent } : { kind: "press", ...intent };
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
      footer().draw(canvas);
    },
  };
}
