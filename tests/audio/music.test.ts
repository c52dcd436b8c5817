import assert from "node:assert/strict";
import { CHUNK_FRAMES, nextChunk, startPerformance } from "../../src/audio/music.ts";
import { readScore } from "../../src/audio/score.ts";
import { SAMPLE_RATE } from "../../src/audio/synth.ts";
import { TUNES } from "../../src/audio/tunes/list.ts";
import { DUSK } from "../../src/view/themes/dusk.ts";
import { between, biggestJump, listen, loudnessOf, peakOf } from "./listening.ts";

const CHUNK_S = CHUNK_FRAMES / SAMPLE_RATE;

Object.entries(TUNES).forEach(([name, tune]) => {
  Deno.test(`tune ${name} sounds for over a minute at its quickest, and leaves room for effects`, () => {
    const playing = startPerformance(tune);
    let chunks = 0;
    for (; playing.eighthsPlayed < playing.score.length; chunks++) {
      for (const channel of nextChunk(playing, 1)) {
        assert.ok(peakOf(channel) < 0.5, `loud at ${chunks * CHUNK_S} s`);
        assert.ok(loudnessOf(channel) > 0.002, `silent at ${chunks * CHUNK_S} s`);
      }
    }
    assert.ok(chunks * CHUNK_S > 60);
  });

  Deno.test(`tune ${name} has a melody, a bass and percussion in every bar`, () => {
    const score = readScore(tune);
    const barEighths = score.length / tune.sections.flatMap(({ bars }) => bars).length;
    for (let start = 0; start < score.length; start += barEighths) {
      const notes = score.slice(start, start + barEighths).flat();
      assert.deepEqual(new Set(notes.map(({ part }) => part)), new Set(["melody", "chords", "bass", "drums"]));
      assert.ok(notes.every(({ pitch }) => Number.isInteger(pitch)));
    }
  });

  Deno.test(`tune ${name} goes round without a click or a gap`, () => {
    const playing = startPerformance(tune);
    // Noise jumps from sample to sample by nature, and would hide a click.
    const score = playing.score.map((notes) => notes.filter(({ part }) => part !== "drums"));
    const samples = listen({ ...playing, score, eighthsPlayed: score.length - 8 }, 0, 4);
    assert.ok(biggestJump(samples) < 0.01, `jumps by ${biggestJump(samples)}`);
    const loopS = 4 * 60 / tune.beatsPerMinute;
    assert.ok(loudnessOf(between(samples, loopS - 0.01, loopS)) > 0.0005);
    assert.ok(loudnessOf(between(samples, loopS, loopS + 0.1)) > 0.03);
  });
});

Deno.test("danger brings the same notes sooner", () => {
  const [calm, hurried] = [0, 1].map((danger) => {
    const playing = startPerformance(TUNES.ladder);
    const score = playing.score.map((_, eighth) => eighth === 64 ? playing.score[0] : []);
    return listen({ ...playing, score }, danger, 20).findIndex((sample) => sample !== 0);
  });
  assert.ok(hurried > 0 && calm / hurried > 1.25);
});

Deno.test("sudden danger quickens the music by degrees", () => {
  const playing = startPerformance(TUNES.ladder);
  for (let chunk = 0; chunk < 30; chunk++) {
    const before = playing.pace;
    nextChunk(playing, 1);
    assert.ok(playing.pace >= before && playing.pace < before * 1.11);
  }
  assert.ok(playing.pace > 1.3);
});

Deno.test("the menus and each garden have a tune of their own", () => {
  const names = [DUSK, ...Object.values(DUSK.gardens)].map(({ tune }) => tune);
  assert.deepEqual(names.toSorted(), Object.keys(TUNES).toSorted());
});

Deno.test("a bar with an eighth missing is refused", () => {
  const sections = [{ ...TUNES.ladder.sections[0], bars: ["C | C5 - - - - - -"] }];
  assert.throws(() => readScore({ ...TUNES.ladder, sections }), /uneven bar/);
});
