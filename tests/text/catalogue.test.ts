import assert from "node:assert/strict";
import { DEFAULT_KEYS } from "../../src/app/controls/default_keys.ts";
import { FIELDS } from "../../src/app/settings/fields.ts";
import { SEAT_CHOICES } from "../../src/app/settings/settings.ts";
import { MODES } from "../../src/modes/list.ts";
import { PUZZLES } from "../../src/record/puzzle_list.ts";
import { shownText } from "../../src/scene/runs.ts";
import { canDraw } from "../../src/scene/text.ts";
import { AIMS } from "../../src/sim/actions.ts";
import { ENGLISH, ENGLISH_CATALOGUE as catalogue } from "../../src/text/english.ts";
import { createSay, type Say } from "../../src/text/say.ts";
import type { Pretend } from "../support/pretend_desktop.ts";
import { tour } from "../support/tour.ts";

const isKnown = (key: string) => ENGLISH(key, {}, "") !== "";

Deno.test("a message takes values and plurals, and a value is never read as Fluent", () => {
  const say = createSay("en", "rows = { $n ->\n  [one] a row\n *[other] { $n } rows\n} for { $name }\n  .short = r");
  assert.deepEqual([1, 2].map((n) => say("rows", { n, name: "{ $n }" })), ["a row for { $n }", "2 rows for { $n }"]);
  assert.deepEqual([say("rows.short"), say("rows.long"), say("none", {}, "?")], ["r", "rows.long", "?"]);
});

Deno.test("in a made-up language with no Latin letters, no screen shows a Latin word, and the same keys work", () => {
  const say: Say = (key, values, otherwise) => {
    assert(otherwise !== undefined || isKnown(key), `${key} is not in the catalogue`);
    if (!isKnown(key)) return otherwise!;
    if (key === "language") return "ru";
    // Values keep their own letters, so that English cannot slip in through one.
    const holes = Object.entries(values ?? {}).map((
      [name, value],
      i,
    ) => [name, typeof value === "number" ? value : `¤${i}`]);
    return ENGLISH(key, Object.fromEntries(holes)).replace(/[a-z]/gi, "ж")
      .replace(/¤(\d)/g, (_, i) => String(Object.values(values!)[i]));
  };
  const behaviourOf = ({ seen }: Pretend) => JSON.stringify([seen.cues, seen.music, seen.settings]);
  const made: string[] = [], english: string[] = [], latin = new Set<string>();
  tour({ say }, (game) => {
    made.push(behaviourOf(game));
    for (const { words } of shownText(game.picture())) words.match(/[a-z]{2,}/gi)?.forEach((word) => latin.add(word));
  });
  tour({}, (game) => english.push(behaviourOf(game)));
  assert.deepEqual([...latin], []);
  assert.deepEqual(made, english);
});

Deno.test("every mode, option, setting, control, seat and aim has its words", () => {
  const options = MODES.flatMap((mode) => Object.values(mode.options));
  const values = options.flatMap((option) => "choices" in option ? option.choices : option.zero ?? []);
  const keys = [
    ...MODES.flatMap(({ id }) => ["", ".blurb", ".before", ".during", ".after"].map((part) => `mode-${id}${part}`)),
    ...options.map(({ labelKey }) => labelKey),
    ...values.map((value) => `value-${value}`.replace("+", "-plus")),
    ...Object.values(FIELDS).flatMap(Object.keys).flatMap((name) => [`setting-${name}`, `setting-${name}.help`]),
    ...Object.keys(DEFAULT_KEYS).map((scheme) => `scheme-${scheme}`),
    ...Object.values(DEFAULT_KEYS).flatMap(Object.keys).map((control) => `control-${control}`),
    ...SEAT_CHOICES.map((choice) => `seat-${choice}`),
    ...AIMS.map((aim) => `aim-${aim}`),
  ];
  assert.deepEqual(keys.filter((key) => !isKnown(key)), []);
});

Deno.test("a puzzle's words in the catalogue are those in its file, which can also be opened by itself", () => {
  for (const { id, game: { puzzle } } of PUZZLES) {
    assert.deepEqual([ENGLISH(`puzzle-${id}`), ENGLISH(`puzzle-${id}.lesson`)], [puzzle!.title, puzzle!.lesson]);
  }
});

Deno.test("every message parses, is there once, and can be drawn", () => {
  const names = [...catalogue.matchAll(/^([\w-]+) =/gm)].map(([, name]) => name);
  assert.deepEqual(names.filter((name, i) => !isKnown(name) || names.indexOf(name) < i), []);
  assert(canDraw(catalogue.replace(/[\n←→↑↓]/g, "")));
});

Deno.test("a message finds those that it names, wherever they stand, and the first of two namesakes counts", () => {
  const say = createSay("en", "a = { b.c } { -d }\n# b = no\nb =\n  .c = { e }\n-d = two\ne = one\ne = three");
  assert.equal(say("a"), "one two");
});
