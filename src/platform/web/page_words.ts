/** Puts the page's own notices into the player's language. */
import { loadLanguage } from "../../text/load.ts";
import { chosenLanguage } from "../../text/languages.ts";
import type { Say } from "../../text/say.ts";

export function translatePage(say: Say): void {
  document.documentElement.lang = say("language");
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]")) {
    element.textContent = say(element.dataset.say!);
  }
  document.querySelector("input")!.ariaLabel = say("page-field");
}

/** For where the game cannot start, and so its settings are never read. */
export async function translateForBrowser(): Promise<void> {
  translatePage(await loadLanguage(chosenLanguage("auto", navigator.languages)));
}
