/** Turns a note into samples. Every sound is a few tones and bands of noise, each struck and left to die away. */
import { createRandom, roll } from "../sim/random.ts";

export const SAMPLE_RATE = 48_000;

interface Overtone {
  /** Its frequency, as a multiple of the note's. */
  readonly ratio: number;
  readonly gain: number;
  /** How long until it is 60 dB down. */
  readonly ringS: number;
}

/** The tones start at a multiple of their frequency and slide to it. */
interface Slide {
  readonly from: number;
  readonly seconds: number;
}

export interface Instrument {
  readonly attackS: number;
  readonly tones: readonly Overtone[];
  readonly noises?: readonly Overtone[];
  readonly slide?: Slide;
}

export interface Note {
  readonly instrument: Instrument;
  /** A MIDI note number: 60 is middle C. */
  readonly pitch: number;
  /** When it is damped, if it is not left to ring. */
  readonly heldS?: number;
}

export const LONGEST_NOTE_FRAMES = 2 * SAMPLE_RATE;
const RELEASE_S = 0.06;
const NOISE_BANDWIDTH = 0.45;

export function framesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function lengthOf({ instrument, heldS = Infinity }: Note): number {
  const ringS = Math.max(...[...instrument.tones, ...instrument.noises ?? []].map((overtone) => overtone.ringS));
  return Math.min(framesIn(Math.min(ringS, heldS + RELEASE_S)), LONGEST_NOTE_FRAMES);
}

/** Answers with the start of `scratch`, so that music makes no garbage. */
export function renderNote(note: Note, scratch: Float32Array = new Float32Array(lengthOf(note))): Float32Array {
  const { instrument, pitch } = note;
  const samples = scratch.subarray(0, lengthOf(note)).fill(0);
  const radiansPerFrame = 2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12) / SAMPLE_RATE;
  for (const tone of instrument.tones) {
    if (instrument.slide) addSlidingTone(samples, tone, radiansPerFrame * tone.ratio, instrument.slide);
    else addTone(samples, tone, radiansPerFrame * tone.ratio);
  }
  for (const noise of instrument.noises ?? []) addNoise(samples, noise, radiansPerFrame * noise.ratio);
  easeEnds(samples, framesIn(instrument.attackS));
  return samples;
}

export function mixInto(target: Float32Array, at: number, samples: Float32Array, gain: number): void {
  for (let i = 0; i < samples.length; i++) target[at + i] += samples[i] * gain;
}

function decayPerFrame({ ringS }: Overtone): number {
  return 0.001 ** (1 / framesIn(ringS));
}

/** A two-pole resonator, which is many times cheaper than a sine for each frame. */
function addTone(samples: Float32Array, tone: Overtone, radiansPerFrame: number): void {
  const decay = decayPerFrame(tone);
  const pull = 2 * decay * Math.cos(radiansPerFrame);
  const drag = decay * decay;
  const end = Math.min(samples.length, framesIn(tone.ringS));
  let before = 0;
  let value = tone.gain * Math.sin(radiansPerFrame);
  for (let i = 0; i < end; i++) {
    samples[i] += value;
    const next = pull * value - drag * before;
    before = value;
    value = next;
  }
}

function addSlidingTone(samples: Float32Array, tone: Overtone, radiansPerFrame: number, slide: Slide): void {
  const decay = decayPerFrame(tone);
  const settle = 0.05 ** (1 / framesIn(slide.seconds));
  const end = Math.min(samples.length, framesIn(tone.ringS));
  for (let i = 0, phase = 0, level = tone.gain, offset = slide.from - 1; i < end; i++) {
    samples[i] += level * Math.sin(phase);
    phase += radiansPerFrame * (1 + offset);
    level *= decay;
    offset *= settle;
  }
}

function addNoise(samples: Float32Array, noise: Overtone, radiansPerFrame: number): void {
  const random = createRandom(0, 0);
  const decay = decayPerFrame(noise);
  const radius = Math.exp(-radiansPerFrame * NOISE_BANDWIDTH / 2);
  const pull = 2 * radius * Math.cos(radiansPerFrame);
  const drag = radius * radius;
  const end = Math.min(samples.length, framesIn(noise.ringS));
  // Makes a band equally loud wherever it lies.
  let level = noise.gain * Math.sin(radiansPerFrame) * Math.sqrt(1 - drag) * 3;
  for (let i = 0, value = 0, before = 0; i < end; i++) {
    const next = roll(random) - 0.5 + pull * value - drag * before;
    before = value;
    value = next;
    samples[i] += value * level;
    level *= decay;
  }
}

/** A sound that starts or stops at once clicks. */
function easeEnds(samples: Float32Array, attackFrames: number): void {
  const releaseFrames = Math.min(framesIn(RELEASE_S), samples.length >> 1);
  for (let i = 0; i < attackFrames; i++) samples[i] *= smoothStep(i / attackFrames);
  for (let i = 0; i < releaseFrames; i++) samples[samples.length - 1 - i] *= smoothStep(i / releaseFrames);
}

function smoothStep(fraction: number): number {
  return fraction * fraction * (3 - 2 * fraction);
}
