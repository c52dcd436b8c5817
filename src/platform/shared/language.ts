/** The language that the window speaks, which the player can change while it is open. */
import type { Host } from "../../app/host.ts";
import { ENGLISH } from "../../text/english.ts";
import { chosenLanguage, type LanguageChoice } from "../../text/languages.ts";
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
      const loaded = await loadLanguage(chosenLanguage(choice, preferred));
      // A slow download must not undo a later choice.
      if (latest === choice) say = loaded;
    },
  };
}
