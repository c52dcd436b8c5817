/** The screens in every language, measured with the real fonts. */
import assert from "node:assert/strict";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { STAGES } from "../../src/journey/gardens.ts";
import { offerFonts } from "../../src/platform/desktop/fonts.ts";
import { lineOf, prepareText } from "../../src/scene/fonts.ts";
import type { Viewport } from "../../src/scene/scene.ts";
import { DESK } from "../../src/scene/sheet.ts";
import { canDraw } from "../../src/scene/text.ts";
import { ENGLISH_CATALOGUE } from "../../src/text/english.ts";
import { type Language, LANGUAGES } from "../../src/text/languages.ts";
import { loadLanguage } from "../../src/text/load.ts";
import type { Say } from "../../src/text/say.ts";
import { phone, SIDEWAYS } from "../support/fingers.ts";
import { longTour } from "../support/long_tour.ts";
import type { Pretend } from "../support/pretend_desktop.ts";
import { textFaults } from "../support/text_faults.ts";
import { tour } from "../support/tour.ts";
import { atTheirWidest } from "../support/widest_words.ts";

const SHEETS: Record<string, Viewport> = {
  desk: DESK,
  upright: phone(390, 700, { top: 20, bottom: 34 }),
  sideways: SIDEWAYS,
};
const AGAINST_BOTS = changed(DEFAULT_SETTINGS, "seats", { versus: ["keys", "bot1", "bot1"] });

/** Some messages end in "…". A rival's name over its small board, and a preview of a lesson, are cut by design. */
function mayEndInDots(say: Say, catalogue: string): (words: string) => boolean {
  const lesson = say("asks", { pieces: 1, tasks: say("asks-rows", { count: 1 }) });
  const cut = [...STAGES.map(({ id }) => say(`stage-${id}`)), lesson];
  return (words) => catalogue.includes(words) || cut.some((whole) => whole.startsWith(words.slice(0, -1)));
}

offerFonts();

for (const [language, { name, load }] of Object.entries(LANGUAGES)) {
  Deno.test(`${language}: no text lacks a glyph, leaves its box, lies over other text, is too small or is cut short`, async () => {
    const catalogue = (await load?.())?.default ?? ENGLISH_CATALOGUE, faults = new Set<string>();
    await prepareText(catalogue + Object.values(LANGUAGES).map(({ name }) => name).join(""), language);
    const lacking = [...new Set(catalogue.replace(/[\n←→↑↓]/g, ""))].filter((character) => !canDraw(character));
    assert.deepEqual(lacking.filter((character) => lineOf(character).glyphs[0]?.glyph === "box"), []);
    // One stray character would have a language of the atlas load the shaper and a font.
    if (canDraw(name)) assert.deepEqual(lacking, []);
    const say = atTheirWidest(await loadLanguage(language as Language)), isWhole = mayEndInDots(say, catalogue);
    for (const [sheet, viewport] of Object.entries(SHEETS)) {
      const plan = { say, viewport, ...viewport.touch && { settings: AGAINST_BOTS } };
      const look = (game: Pretend) =>
        textFaults(game.picture(), isWhole).forEach((fault) => faults.add(`${sheet}, ${fault}`));
      tour(plan, look);
      longTour(plan, look);
    }
    assert.deepEqual([...faults], []);
  });
}
