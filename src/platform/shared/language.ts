/** The language that the window speaks, which the player can change while it is open. */
import type { Host } from "../../app/host.ts";
import { prepareText, withFonts } from "../../scene/fonts.ts";
import { type Scene, stillOf } from "../../scene/scene.ts";
import { ENGLISH } from "../../text/english.ts";
import { chosenLanguage, type LanguageChoice, LANGUAGES } from "../../text/languages.ts";
import { loadLanguage } from "../../text/load.ts";
import type { Say } from "../../text/say.ts";

export type Speech = Pick<Host, "say" | "setLanguage">;

/** It speaks `say` until a language is set. `preferred` is the system's language tags, the best first. */
export function createSpeech(preferred: readonly string[], say: Say = ENGLISH): Speech {
  let latest: LanguageChoice;
  return {
    say: (key, values, otherwise) => say(key, values, otherwise),
    async setLanguage(choice): Promise<void> {
      latest = choice;
      const language = chosenLanguage(choice, preferred), loaded = await loadLanguage(language);
      // A slow download must not undo a later choice.
      if (latest !== choice) return;
      say = loaded;
      LANGUAGES[language].load?.().then((catalogue) => prepareText(catalogue.default, language));
    },
  };
}

/** Waits for the fonts of a first picture, so that it has no gaps. One in English needs none, and is not held up. */
export async function loadFontsFor(say: Say, draw: () => Scene | Promise<Scene>): Promise<void> {
  // A backdrop's words are not asked for until it is painted.
  if (say("language") !== "en") await withFonts(async () => stillOf(await draw()));
}
