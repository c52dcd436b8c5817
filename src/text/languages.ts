/** The languages that the window speaks, and which of them a player is given. See docs/languages.md. */

/** Each is named in itself. English has no catalogue to load, as it is always there. */
export const LANGUAGES = {
  en: { name: "English", load: undefined },
  es: { name: "Español", load: () => import("./translations/es.ftl", { with: { type: "text" } }) },
  pt: { name: "Português", load: () => import("./translations/pt.ftl", { with: { type: "text" } }) },
  fr: { name: "Français", load: () => import("./translations/fr.ftl", { with: { type: "text" } }) },
  de: { name: "Deutsch", load: () => import("./translations/de.ftl", { with: { type: "text" } }) },
  ru: { name: "Русский", load: () => import("./translations/ru.ftl", { with: { type: "text" } }) },
  ja: { name: "日本語", load: () => import("./translations/ja.ftl", { with: { type: "text" } }) },
  ko: { name: "한국어", load: () => import("./translations/ko.ftl", { with: { type: "text" } }) },
  zh: { name: "简体中文", load: () => import("./translations/zh.ftl", { with: { type: "text" } }) },
} as const;

export type Language = keyof typeof LANGUAGES;

/** "auto" is the system's or the browser's. */
export type LanguageChoice = Language | "auto";

export const LANGUAGE_CHOICES = ["auto", ...Object.keys(LANGUAGES)] as readonly LanguageChoice[];

/** The language of a tag such as "pt-BR", or of a locale such as "de_AT.UTF-8", if it is one of ours. */
export function languageOf(tag: string): Language | undefined {
  const [language] = tag.trim().toLowerCase().split(/[-_.@]/);
  return Object.hasOwn(LANGUAGES, language) ? language as Language : undefined;
}

/** `preferred` is the system's tags, the best first. */
export function chosenLanguage(choice: LanguageChoice, preferred: readonly string[]): Language {
  return choice === "auto" ? preferred.map(languageOf).find((language) => language) ?? "en" : choice;
}
