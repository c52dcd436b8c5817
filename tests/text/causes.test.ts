import assert from "node:assert/strict";
import { readSettings } from "../../src/platform/shared/settings/read.ts";
import { ENGLISH, ENGLISH_CATALOGUE } from "../../src/text/english.ts";
import { sayingCauses } from "../../src/text/causes.ts";
import { loadLanguage } from "../../src/text/load.ts";

Deno.test("a mistake in the settings is told in the player's language, down to its parts", async () => {
  const say = await loadLanguage("de"), { problems } = readSettings('[sound]\nmusic = "50"\nefects = 1');
  assert.deepEqual(problems.map((problem) => say("stored-settings-mistake", { path: "a", problem })), [
    'a, Zeile 2: sound.music: erwartet wird eine ganze Zahl von 0 bis 100, gefunden wurde der Text "50"',
    'a, Zeile 3: sound: unbekanntes Feld: "efects" (meintest du "effects"?); erlaubt: music, effects, muted',
  ]);
});

Deno.test("a name, a quotation and a cause that is not known stay as they came", async () => {
  const say = await loadLanguage("es"), told = (name: string, cause: string) => say("bad-file", { name, cause });
  assert.equal(told("nothing", "Connection refused"), "nothing: conexión rechazada");
  assert.equal(told("a", 'must be a list, not "an object"'), 'a: se esperaba una lista, no "an object"');
  assert.equal(
    told("a", 'unknown mode "x; allowed: y"; allowed: zen'),
    'a: modo desconocido: "x; allowed: y"; se admite: zen',
  );
  assert.equal(told("a", 'it exited with status 3: "x; allowed: y"'), 'a: terminó con el estado 3: "x; allowed: y"');
  assert.equal(told("a", "a: ".repeat(5000)), "a: ".repeat(5001));
  assert.equal(told("a", "{ $name } went wrong"), "a: { $name } went wrong");
});

Deno.test("no cause is mistaken for one that stands above it in the catalogue", () => {
  const keyOf = sayingCauses((key, values) => String(values?.cause ?? key));
  const messages = [...ENGLISH_CATALOGUE.matchAll(/^(cause-\S+) = (.+)/gm)];
  assert(messages.length > 100);
  for (const [, key, message] of messages) {
    const values = Object.fromEntries([...message.matchAll(/\$(\w+)/g)].map(([, name]) => [name, "x y"]));
    assert.equal(keyOf("", { cause: ENGLISH(key, values) }), key);
  }
});
