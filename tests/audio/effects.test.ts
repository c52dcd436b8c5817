import assert from "node:assert/strict";
import { CUE_NAMES, HIGHEST_STEP, renderEffect } from "../../src/audio/effects.ts";
import { biggestJump, peakOf, strongestPitch } from "./listening.ts";

Deno.test("every effect is audible, soft-edged and well short of clipping", () => {
  for (const name of CUE_NAMES) {
    const samples = renderEffect({ name });
    assert.ok(peakOf(samples) > 0.03 && peakOf(samples) < 0.55, `${name} peaks at ${peakOf(samples)}`);
    assert.ok(peakOf(samples.subarray(0, 3)) < 0.002, `${name} starts with a click`);
    assert.ok(peakOf(samples.subarray(-4)) < 0.001, `${name} ends with a click`);
    assert.ok(biggestJump(samples) < 0.03, `${name} is harsh`);
  }
});

Deno.test("each step of a chain is higher than the last", () => {
  for (const name of ["mark", "clear", "bigClear"] as const) {
    const pitches = Array.from({ length: HIGHEST_STEP }, (_, i) => strongestPitch(renderEffect({ name, step: i + 1 })));
    assert.ok(pitches.slice(1).every((pitch, i) => pitch > pitches[i]), `${name}: ${pitches}`);
  }
});

Deno.test("a very long chain stays on the highest note", () => {
  assert.deepEqual(renderEffect({ name: "mark", step: 99 }), renderEffect({ name: "mark", step: HIGHEST_STEP }));
});
