/** Measures of rendered samples. */
import { CHUNK_FRAMES, nextChunk, type Performance } from "../../src/audio/music.ts";
import { framesIn, SAMPLE_RATE } from "../../src/audio/synth.ts";

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  return peak;
}

/** Root mean square. */
export function loudnessOf(samples: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i] * samples[i];
  return Math.sqrt(sum / samples.length);
}

/** The most that a sample strays from the line through the two before it. Tones curve gently and clicks do not. */
export function biggestJump(samples: Float32Array): number {
  return peakOf(samples.subarray(2).map((sample, i) => sample - 2 * samples[i + 1] + samples[i]));
}

export function between(samples: Float32Array, fromS: number, toS: number): Float32Array {
  return samples.subarray(framesIn(fromS), framesIn(toS));
}

/** The MIDI note that is strongest in the first quarter of a second. */
export function strongestPitch(samples: Float32Array): number {
  const start = between(samples, 0, 0.25);
  const strengths = Array.from({ length: 120 }, (_, pitch) => {
    const pull = 2 * Math.cos(2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12) / SAMPLE_RATE);
    let value = 0, before = 0;
    for (let i = 0; i < start.length; i++) {
      const next = start[i] + pull * value - before;
      before = value;
      value = next;
    }
    return value * value + before * before - pull * value * before;
  });
  return strengths.indexOf(Math.max(...strengths));
}

/** The left channel of at least the next so many seconds. */
export function listen(playing: Performance, danger: number, seconds: number): Float32Array {
  const chunks = Math.ceil(framesIn(seconds) / CHUNK_FRAMES);
  const samples = new Float32Array(chunks * CHUNK_FRAMES);
  for (let i = 0; i < chunks; i++) samples.set(nextChunk(playing, danger)[0], i * CHUNK_FRAMES);
  return samples;
}
