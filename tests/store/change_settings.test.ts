import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parse } from "smol-toml";
import { changed, DEFAULT_SETTINGS, LONGEST_NAME, type Settings } from "../../src/app/settings/settings.ts";
import { readSettings } from "../../src/platform/shared/settings/read.ts";
import { patchSettings, writeSettings } from "../../src/platform/shared/settings/write.ts";
import { valueAt } from "../../src/platform/shared/settings/tables.ts";
import { withPlainSpaces } from "../../src/record/text.ts";
import { AWKWARD_NAMES } from "./names.ts";

const USUAL = DEFAULT_SETTINGS;

function withMusic(text: string): string {
  const { settings } = readSettings(text);
  return patchSettings(text, settings, changed(settings, "sound", { music: 7 }));
}

function withFlatCw(settings: Settings, code: string): Settings {
  return changed(settings, "keys", { flat: { ...settings.keys.flat, cw: [code] } });
}

Deno.test("a change touches only its value, however the line is written", () => {
  const texts = [
    '# mine\n[sound] # loud\n  music   =   50   # Bob\'s "best" # yes\n\n# the end',
    "[sound]\r\nmusic=50#quiet\r\n",
    "[sound]\rmusic=50\r",
    "[look]  \r\n\t\n[sound]\nmusic = 50 # a\u00a0note\n\r\n",
    "[ 'sound' ]\n\"music\" = 50\n",
    "sound.music = 50 # dotted\n",
    "sound = { effects = 1, music = 50 } # inline\n",
    "[sound\nmusic = 50\neffects = loud\nmusci = 1\n",
    "[player]\nname = '''\n[sound]\nmusic = 1'''\n[sound]\nmusic = 50",
    "[sound]\nmusic = 1\nmusic = 50\n",
  ];
  for (const text of texts) assert.equal(withMusic(text), text.replace("50", "7"));
});

Deno.test("a missing line or table is added, and the file is still TOML", () => {
  const texts = [
    "# mine",
    "[sound]\n[look]",
    "[sound]\neffects = 1",
    "sound.effects = 1\n[look]",
    "sound = { effects = 1 }",
  ];
  for (const text of texts) {
    assert.equal((parse(withMusic(text)).sound as { music: number }).music, 7, text);
    assert.deepEqual(
      readSettings(withMusic(text)).settings,
      changed(readSettings(text).settings, "sound", { music: 7 }),
    );
  }
});

Deno.test("a list spread over lines keeps its comments when it changes", () => {
  const text = '[keys.flat]\ncw = [ # turn\n  "KeyX", # thumb\n  "KeyC",\n] # done\nccw = "KeyZ"';
  const { settings } = readSettings(text);
  assert.equal(
    patchSettings(text, settings, withFlatCw(settings, "KeyO")),
    '[keys.flat]\ncw = [ # turn\n  "KeyO", # thumb\n] # done\nccw = "KeyZ"',
  );
});

Deno.test("keys are added however their tables are written", () => {
  const after = withFlatCw(USUAL, "KeyO"), other = 'cw = ["KeyX"]';
  const texts = [
    "[keys]\n[look]",
    `[keys.modern]\n${other}`,
    `keys.modern.${other}`,
    `keys = { modern = { ${other} } }`,
  ];
  for (const text of texts) {
    const patched = patchSettings(text, USUAL, after);
    assert.deepEqual(valueAt(parse(patched), ["keys", "flat", "cw"]), ["KeyO"], patched);
    assert.deepEqual(readSettings(patched).settings.keys.flat, after.keys.flat);
  }
});

Deno.test("a person's own handling loses its line when it is dropped", () => {
  const text = "handling2.das = 90\nhandling2.arr = 0\nhandling2.das = 80", { settings } = readSettings(text);
  for (const handling2 of [{ arr: 0 }, { das: undefined, arr: 0 }]) {
    assert.equal(patchSettings(text, settings, { ...settings, handling2 }), "handling2.arr = 0\n");
  }
});

Deno.test("a line edited while the game runs survives the game's next change", () => {
  const patched = patchSettings("[sound]\neffects = 3", USUAL, changed(USUAL, "sound", { music: 7 }));
  assert.deepEqual(readSettings(patched).settings.sound, { music: 7, effects: 3, muted: false });
});

Deno.test("a key chosen in the game wins over a line that the game never saw", () => {
  const after = withFlatCw(USUAL, "KeyO");
  const patched = patchSettings('[keys.flat]\nleft = "KeyO" # mine', USUAL, after);
  assert.deepEqual(readSettings(patched), { settings: after, problems: [], state: "read" });
  assert.match(patched, /# mine/);
});

Deno.test("any name stays text, in a new file and in a changed one", async () => {
  const names = fc.string({ unit: "binary", maxLength: LONGEST_NAME });
  const examples = AWKWARD_NAMES.map((name): [string] => [name]);
  await fc.assert(
    fc.property(names, (typed) => {
      const name = withPlainSpaces(typed).normalize().replaceAll("\ufffd", "");
      const settings = changed(USUAL, "player", { name });
      const patched = patchSettings('[player]\nname = "" # me', USUAL, settings);
      for (const text of [writeSettings(settings), patched]) {
        assert.deepEqual(readSettings(text), { settings, problems: [], state: "read" });
      }
      assert.equal(patchSettings(patched, settings, USUAL), '[player]\nname = "" # me');
    }),
    { seed: 1, numRuns: 60, examples },
  );
});
