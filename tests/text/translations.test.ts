/** Each translation against the English catalogue. */
import assert from "node:assert/strict";
import { FluentResource } from "@fluent/bundle/esm/index.js";
import { ENGLISH_CATALOGUE } from "../../src/text/english.ts";
import { type Language, LANGUAGES } from "../../src/text/languages.ts";
import { loadLanguage } from "../../src/text/load.ts";
import { formatCount, formatDay, formatDecimal } from "../../src/text/notation.ts";

interface Part {
  type?: string;
  name?: string;
  selector?: Part;
  variants?: { key: { value: string | number }; value: unknown }[];
}

/** A pattern's placeables, with those inside its variants. */
function partsOf(pattern: unknown): Part[] {
  const parts: Part[] = Array.isArray(pattern) ? pattern.filter((part) => typeof part !== "string") : [];
  return parts.flatMap((part) => [part, ...part.variants?.flatMap(({ value }) => partsOf(value)) ?? []]);
}

/** By `name` and by `name.attribute`. Fluent leaves out a message that it cannot parse. */
function patternsOf(catalogue: string): Map<string, Part[]> {
  const messages = new FluentResource(catalogue).body.filter(({ id }) => !id.startsWith("-"));
  return new Map(messages.flatMap(({ id, value, attributes }) => [
    ...value === null ? [] : [[id, partsOf(value)] as const],
    ...Object.entries(attributes).map(([name, pattern]) => [`${id}.${name}`, partsOf(pattern)] as const),
  ]));
}

const named = (parts: Part[], type: string) => parts.filter((part) => part.type === type).map(({ name }) => name!);
const selectors = (parts: Part[]) => parts.flatMap(({ selector }) => selector ?? []);
const ENGLISH_PATTERNS = patternsOf(ENGLISH_CATALOGUE);

function faultsOf(key: string, parts: Part[], plurals: string[]): string[] {
  const english = ENGLISH_PATTERNS.get(key)!, shown = named(parts, "var");
  const used = [...shown, ...named(selectors(parts), "var")];
  // The Journey gives every goal and measure a $count.
  const given = [
    ...named([...english, ...selectors(english)], "var"),
    ...key.match(/^(goal|measure)-/) ? ["count"] : [],
  ];
  const forms = parts.flatMap(({ variants = [] }) => variants.map(({ key }) => String(key.value)));
  return [
    ...used.filter((name) => !given.includes(name)).map((name) => `is given no $${name}`),
    ...named(english, "var").filter((name) => !shown.includes(name)).map((name) => `does not show $${name}`),
    ...named(parts, "mesg").filter((name) => !ENGLISH_PATTERNS.has(name)).map((name) => `refers to ${name}`),
    ...forms.filter((form) => /^(zero|one|two|few|many)$/.test(form) && !plurals.includes(form))
      .map((form) => `has the plural [${form}], which this language lacks`),
  ].map((fault) => `${key} ${fault}`);
}

for (const [language, { load }] of Object.entries(LANGUAGES)) {
  if (!load) continue;

  Deno.test(`${language}: it parses, and has just the messages, attributes and variables of English`, async () => {
    const catalogue = (await load()).default, patterns = patternsOf(catalogue);
    const names = catalogue.match(/^[\w-]+(?= *=)/gm)!;
    const plurals = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    assert.deepEqual([
      // Fluent passes over such a line in silence.
      ...catalogue.split("\n").filter((line) => !/^($|[ #}]|[\w-]+ *=)/.test(line)).map((line) =>
        `not Fluent: ${line}`
      ),
      ...names.filter((name, i) => names.indexOf(name) < i).map((name) => `${name} is there twice`),
      ...[...ENGLISH_PATTERNS.keys()].filter((key) => !patterns.has(key)).map((key) => `${key} is missing or broken`),
      ...[...patterns].flatMap(([key, parts]) =>
        ENGLISH_PATTERNS.has(key) ? faultsOf(key, parts, plurals) : `${key} is not in English`
      ),
    ], []);
  });

  Deno.test(`${language}: numbers and dates are as Unicode's locale data has them`, async () => {
    const say = await loadLanguage(language as Language), plain = (text: string) => text.replace(/\s/g, " ");
    const digits = { year: "numeric", month: "2-digit", day: "2-digit", timeZone: "UTC" } as const;
    assert.deepEqual(
      [say("language"), formatCount(say, 1234567), formatDecimal(say, 0.25), formatDay(say, "2030-01-07")].map(plain),
      [
        language,
        (1234567).toLocaleString(language),
        (0.25).toLocaleString(language),
        new Date("2030-01-07").toLocaleDateString(language, digits),
      ].map(plain),
    );
  });
}
