import { sayingCauses } from "./causes.ts";
import { ENGLISH } from "./english.ts";
import { type Language, LANGUAGES } from "./languages.ts";
import { createSay, type Say } from "./say.ts";

const loaded = new Map<Language, Say>();

/** What its catalogue lacks is said in English. */
export async function loadLanguage(language: Language): Promise<Say> {
  const { load } = LANGUAGES[language];
  if (load && !loaded.has(language)) {
    loaded.set(language, sayingCauses(createSay(language, (await load()).default, ENGLISH)));
  }
  return loaded.get(language) ?? ENGLISH;
}
