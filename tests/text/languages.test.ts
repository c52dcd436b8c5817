/** Which language a player gets, and how a message is said in it. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { languagesIn } from "../../src/platform/desktop/system_languages.ts";
import { createSpeech } from "../../src/platform/shared/language.ts";
import { readSettings } from "../../src/platform/shared/settings/read.ts";
import { patchSettings } from "../../src/platform/shared/settings/write.ts";
import { ENGLISH } from "../../src/text/english.ts";
import { chosenLanguage } from "../../src/text/languages.ts";
import { loadLanguage } from "../../src/text/load.ts";
import { capitals, formatCount, formatDecimal, formatTime } from "../../src/text/notation.ts";
import { createSay } from "../../src/text/say.ts";
import { type Pretend, startApp } from "../support/pretend_desktop.ts";

const GERMAN = await loadLanguage("de");

Deno.test("the first of the system's languages that the game has is taken, and else English", () => {
  const lists = [
    ["pt-BR"],
    ["zh-Hans-CN"],
    ["de_AT.UTF-8"],
    ["fr@euro"],
    ["nl", "JA", "en"],
    ["en-GB", "ru"],
    ["C"],
    [],
  ];
  assert.deepEqual(lists.map((list) => chosenLanguage("auto", list)), "pt zh de fr ja en en en".split(" "));
  assert.equal(chosenLanguage("ko", ["de"]), "ko");
});

Deno.test("LANGUAGE comes before LC_ALL, LC_MESSAGES and LANG, unless the locale is C", () => {
  const read = (variables: Record<string, string>) => languagesIn((name) => variables[name]);
  assert.deepEqual(read({ LANGUAGE: "nl:de", LC_ALL: "", LC_MESSAGES: "fr_FR", LANG: "es" }), ["nl", "de", "fr_FR"]);
  assert.deepEqual(read({ LC_ALL: "ru_RU.UTF-8", LC_MESSAGES: "fr_FR" }), ["ru_RU.UTF-8"]);
  assert.deepEqual([read({ LANGUAGE: "de", LC_ALL: "C" }), read({})], [["C"], []]);
});

Deno.test("a plural is chosen by a number even if that comes as text, which is shown as it came", () => {
  const say = createSay(
    "ru",
    [
      'notation = x\n  .thousands = { " " }\n  .decimal = ,',
      "points = { $n } { $n ->\n  [one] очко\n  [few] очка\n  [many] очков\n *[other] очка?\n}",
    ].join("\n"),
  );
  const counts = [21, 12345, "3", "011", formatCount(say, 1001), formatDecimal(say, 1, 1), "7 up"];
  assert.deepEqual(
    counts.map((n) => say("points", { n })),
    ["21 очко", "12 345 очков", "3 очка", "011 очков", "1 001 очко", "1,0 очка?", "7 up очка?"],
  );
});

Deno.test("what a translation lacks is said in English, and times and capitals follow the language", () => {
  const say = createSay("tr", "language = tr\npaused = Durdu\nnotation = x\n  .decimal = ,", ENGLISH);
  assert.deepEqual([say("paused"), say("menu-continue", { mode: "X" }), say("no", {}, "?")], [
    "Durdu",
    "Continue X",
    "?",
  ]);
  assert.deepEqual([formatTime(say, 61_250, 2), capitals(say, "iki")], ["1:01,25", "İKİ"]);
});

Deno.test("of two choices made at once the later stands, whichever loads first", async () => {
  const { say, setLanguage } = createSpeech(["fr-CA"]);
  await Promise.all([setLanguage("es"), setLanguage("en")]);
  assert.equal(say("language"), "en");
  await setLanguage("auto");
  assert.equal(say("language"), "fr");
});

async function chooseGerman(game: Pretend) {
  for (const words of ["Settings", "Language", "Deutsch"]) game.click(words);
  await sleep(1);
  game.wait(400);
}

Deno.test("a language chosen in Settings is spoken at once, there and in the menus beneath, and is stored", async () => {
  const game = startApp();
  game.click("Play");
  game.tap("Escape");
  await chooseGerman(game);
  assert(game.shows(GERMAN("settings-picture")) && game.shows(GERMAN("settings-language.chosen")));
  assert.equal(game.seen.settings.player.language, "de");
  game.tap("Escape Escape");
  game.click(GERMAN("menu-play"));
  assert(game.shows(GERMAN("modes-guide")));
});

Deno.test("the language can be changed from a pause, and the game goes on", async () => {
  const game = startApp({ mode: "fruit" });
  game.tap("Space Escape");
  await chooseGerman(game);
  game.tap("Escape Escape");
  game.click(GERMAN("pause-resume"));
  game.tap("Space");
  assert(game.shows(GERMAN("figure-score").toUpperCase()));
  assert.equal(game.close().player.pieces, 2);
});

Deno.test("a language given for one run is not stored", () => {
  const game = startApp({ language: "de", say: GERMAN });
  game.tap("KeyM KeyQ");
  assert.deepEqual([game.seen.settings.sound.muted, game.seen.settings.player.language], [true, "auto"]);
});

Deno.test("the settings file takes a language by any of its tags, and an old file gains one line for it", () => {
  const old = 'format = 1\n\n[player]\nname = "Ann"\n', { settings } = readSettings(old);
  assert.equal(settings.player.language, DEFAULT_SETTINGS.player.language);
  assert.equal(
    patchSettings(old, settings, changed(settings, "player", { language: "ja" })),
    `${old}language = "ja"\n`,
  );
  assert.equal(readSettings(`${old}language = "pt_BR"`).settings.player.language, "pt");
  assert.match(
    readSettings(`${old}language = "tlh"`).problems.join(),
    /^line 5: player.language: .*allowed: auto, en, es/,
  );
});
