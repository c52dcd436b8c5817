import assert from "node:assert/strict";
import { changed, DEFAULT_SETTINGS, handlingOf } from "../../src/app/settings/settings.ts";
import { readSettings } from "../../src/platform/shared/settings/read.ts";
import { writeSettings } from "../../src/platform/shared/settings/write.ts";
import { translatable } from "../support/causes.ts";

const USUAL = DEFAULT_SETTINGS, WHOLE = writeSettings(USUAL);

Deno.test("the file as it is first written reads back with no complaint", () => {
  assert.deepEqual(readSettings(WHOLE), { settings: USUAL, problems: [], state: "read" });
});

Deno.test("a faulty line is named, and the lines around it are kept", () => {
  const faults: [line: string, message: RegExp][] = [
    ["music = 101", /sound\.music: must be a whole number from 0 to 100, not 101/],
    ['music = "50"', /not the text "50"/],
    ["music = 0.5", /not 0\.5/],
    ["music = nan", /not NaN/],
    ["music = [1]", /not a list/],
    ["music = 2020-01-01", /must be a whole number/],
    ["music = { loud = 1 }", /sound\.music: must be a whole number .* not an object/],
    ["music = [{ loud = 1 }]", /not a list/],
    ["musci = 5", /did you mean "music"/],
    ["Music = 5", /did you mean "music"/],
    ["das = 100", /das belongs under \[handling\]/],
    ["__proto__ = 1", /unknown field "__proto__"/],
    ["constructor.size = 1", /unknown field "constructor"/],
    [`${"a.".repeat(50_000)}a = 1`, /unknown field "a"/],
    ...["music 5", "music: 5", "music =", "= 5", 'music = "5', "music = [5", 'music = """5', "music = {", "music = 5,5"]
      .map((line): [string, RegExp] => [line, /is not valid TOML/]),
  ];
  const kept = changed(changed(USUAL, "sound", { effects: 5, muted: true }), "look", { patterns: true });
  for (const [line, message] of faults) {
    const { settings, problems, state } = readSettings(
      `[sound]\neffects = 5\n${line}\nmuted = true\n[look]\npatterns = true\n`,
    );
    assert.deepEqual({ settings, state, count: problems.length }, { settings: kept, state: "read", count: 1 }, line);
    assert.match(problems[0], /^line 3: /);
    assert.match(translatable(problems[0]), message);
  }
});

Deno.test("any one line of the whole file can be cut short at no cost to the others", () => {
  const settings = changed(changed(USUAL, "player", { name: "Ann" }), "keys", {
    flatRight: { ...USUAL.keys.flatRight, cw: ["KeyO"] },
  });
  const lines = writeSettings(settings).split("\n");
  lines.forEach((line, i) => {
    if (!/^\[|= \[/.test(line) || line.includes('[ "KeyO" ]')) return;
    const read = readSettings(lines.with(i, line.replace("]", "")).join("\n"));
    assert.deepEqual(read.settings, settings, line);
    assert.deepEqual(read.problems.map((problem) => problem.split(":")[0]), [`line ${i + 1}`]);
  });
});

Deno.test("a misspelt table is named once, and its lines go into no other", () => {
  const { settings, problems } = readSettings(
    '[keys.flatLeft]\n[keys.flatRihgt]\ncw = "KeyO"\nccw = "KeyI"\n[sound]\nmusic = 1',
  );
  assert.deepEqual(settings, changed(USUAL, "sound", { music: 1 }));
  assert.match(problems.join("\n"), /^line 2: .*did you mean "flatRight".*$/);
});

Deno.test("of a setting given twice the later counts, and both lines are named", () => {
  const { settings, problems } = readSettings("[sound]\nmusic = 1\n[look]\n[sound]\nmusic = 2");
  assert.equal(settings.sound.music, 2);
  assert.deepEqual(problems, ["line 5: sound.music: replaces the value on line 2"]);
});

Deno.test("a refusal offers the word that may stand for a number", () => {
  assert.match(readSettings('[handling]\nsoftFactor = "fast"').problems[0], /or "instant", not "fast"/);
  assert.equal(readSettings('[handling]\nsoftFactor = "Instant"').settings.handling.softFactor, "instant");
});

Deno.test("a no-break space reads as a space", () => {
  const { settings, problems } = readSettings('_[_player_]\nname_=_"Ann_Lee"_#_me'.replaceAll("_", "\u00a0"));
  assert.deepEqual([settings.player.name, problems], ["Ann Lee", []]);
});

Deno.test("a name is as long as it looks, and its accents are joined to their letters", () => {
  const read = (name: string) => readSettings(`player.name = "${name}"`);
  assert.equal(read("👨‍👩‍👧".repeat(24)).settings.player.name, "👨‍👩‍👧".repeat(24));
  assert.equal(read("e\u0308".repeat(24)).settings.player.name, "ë".repeat(24));
  assert.match(read("a".repeat(25)).problems.join(), /^line 1: player\.name: must be up to 24 characters/);
});

Deno.test("a key given to both players is refused on the line that was edited", () => {
  const thefts = [
    ["flatLeft", "ArrowLeft", "flatRight.left"],
    ["flatRight", "KeyA", "flatLeft.left"],
    ["flatRight", "A", "flatLeft.left"],
    ["solidLeft", "Pad2X", "solidRight.ccwX"],
    ["modern", "KeyZ", "modern.ccw"],
  ];
  for (const [scheme, code, owner] of thefts) {
    const { settings, problems } = readSettings(`[keys.${scheme}]\nhard = ["${code}"]`);
    assert.deepEqual(settings, USUAL);
    assert.deepEqual(problems, [`line 2: keys.${scheme}.hard: ${code} is already the key for keys.${owner}`]);
  }
});

Deno.test("a new key given to both players stays with the left one", () => {
  const { settings: { keys }, problems } = readSettings('[keys.flatLeft]\ncw = "KeyO"\n[keys.flatRight]\ncw = "keyo"');
  assert.deepEqual([keys.flatLeft.cw, keys.flatRight.cw], [["KeyO"], USUAL.keys.flatRight.cw]);
  assert.deepEqual(problems, ["line 4: keys.flatRight.cw: KeyO is already the key for keys.flatLeft.cw"]);
});

Deno.test("players may swap keys", () => {
  assert.deepEqual(readSettings('[keys.flatLeft]\nhard = "Enter"\n[keys.flatRight]\nhard = "Space"').problems, []);
});

Deno.test("what is not settings at all is damaged, and an empty file is not", () => {
  for (const text of ["\0".repeat(99), `${WHOLE}\0\0`, "<html>\n<body>", WHOLE + "junk\n".repeat(21)]) {
    assert.deepEqual(readSettings(text), { settings: USUAL, problems: [], state: "damaged" });
  }
  for (const text of ["", "# nothing\n"]) assert.equal(readSettings(text).state, "read");
});

Deno.test("a newer file is known as newer however little of it can be read", () => {
  const { state, settings } = readSettings(`format = 2\n[sound]\nmusic = 5\n${"new syntax\n".repeat(50)}`);
  assert.deepEqual([state, settings.sound.music], ["newer", 5]);
});

Deno.test("a format that is no version is named", () => {
  for (const format of ['"one"', "0", "{ a = 2 }", "[{ a = 2 }]"]) {
    const { state, problems } = readSettings(`format = ${format}`);
    assert.equal(state, "read");
    assert.match(problems[0], /^line 1: .*format/);
  }
});

Deno.test("each further person's handling is laid over the first's", () => {
  const { settings, problems } = readSettings("[handling]\ndas = 100\narr = 5\n[handling3]\narr = 0\ndas = -1");
  const speeds = [0, 1, 2].map((person) => handlingOf(settings, person)).map(({ das, arr }) => [das, arr]);
  assert.deepEqual(speeds, [[100, 5], [100, 5], [100, 0]]);
  assert.deepEqual(problems, ["line 6: handling3.das: must be a whole number from 0 to 5000, not -1"]);
  assert.doesNotMatch(WHOLE, /^\[handling\d/m);
  assert.deepEqual(readSettings(writeSettings(settings)).settings, settings);
});

Deno.test("seats are 2 to 8, with at most two on the keyboard", () => {
  const read = (seats: unknown) => readSettings(`[seats]\nrace = ${JSON.stringify(seats)}`);
  assert.deepEqual(read(["Keys", "gamepad", "bot5"]).settings.seats.race, ["keys", "gamepad", "bot5"]);
  const faults: [seats: unknown, message: RegExp][] = [
    [["keys"], /2 to 8 seats/],
    [Array(9).fill("bot1"), /2 to 8 seats/],
    ["keys", /2 to 8 seats/],
    [["keys", "keys", "keys"], /at most 2/],
    [["keys", "bot6"], /unknown seat "bot6"/],
  ];
  for (const [seats, message] of faults) {
    assert.deepEqual(read(seats).settings, USUAL);
    assert.match(read(seats).problems.join(), message);
  }
});

Deno.test("a flood of mistakes is not all named, and the settings before and after it are read", () => {
  const names = Array.from({ length: 5000 }, (_, i) => `wrong${i} = 1`);
  const floods = [
    names.join("\n"),
    `look = { ${names.join(", ")} }`,
    names.map((_, i) => `[wrong${i}]`).join("\n"),
    'keys.flat.left = "Nokey"\n'.repeat(5000),
  ];
  for (const flood of floods) {
    const { settings, problems, state } = readSettings(`sound.muted = true\n${flood}\n[sound]\nmusic = 10`);
    assert.deepEqual([state, settings.sound.muted, settings.sound.music], ["read", true, 10]);
    assert.equal(problems[1000], "has 1000 mistakes or more, so there may be others");
    assert(problems.length <= 1002);
  }
});

Deno.test("a whole file that is pasted in twice more is still read to its end", () => {
  const text = writeSettings(DEFAULT_SETTINGS).repeat(3) + "\n[sound]\nmuted = true";
  assert.equal(readSettings(text).settings.sound.muted, true);
});
