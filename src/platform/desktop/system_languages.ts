/** The languages that the system's user prefers. */

type Variables = (name: string) => string | undefined;

/** As gettext reads them: LANGUAGE is a list that comes before the locale, unless that is plain C. */
export function languagesIn(variable: Variables): string[] {
  const locale = variable("LC_ALL") || variable("LC_MESSAGES") || variable("LANG");
  if (locale === "C" || locale === "POSIX") return [locale];
  return [...variable("LANGUAGE")?.split(":") ?? [], locale ?? ""].filter((tag) => tag);
}

/** The best first. Where no variable names one, as is usual on Windows, Deno has asked the system. */
export function systemLanguages(): readonly string[] {
  const named = languagesIn((name) => Deno.env.get(name));
  return named.length > 0 ? named : navigator.languages;
}
