/** The Web Audio graph: music and effects, each through its volume, then one limiter. */
import type { AudioBuffer, AudioNode, BaseAudioContext, GainNode } from "node-web-audio-api";
import type { Cue } from "../../audio/cues.ts";
import { renderEffect, stepOf } from "../../audio/effects.ts";
import { CHUNK_FRAMES } from "../../audio/music.ts";
import type { Music, Sound, Volumes } from "../../audio/sound.ts";
import type { Tune } from "../../audio/score.ts";
import { SAMPLE_RATE } from "../../audio/synth.ts";
import { TUNES } from "../../audio/tunes/list.ts";
import { type Band, liveBand } from "./band.ts";

export interface Mixer extends Sound {
  /** Schedules music up to this time on the context's clock. */
  feedUntil(timeS: number): void;
  /** When the last sound so far ends, on the context's clock: never, while music plays. */
  quietFromS(): number;
}

/** How often a live context is to be fed, and how far ahead of its clock. */
export const FEED_EVERY_MS = 250;
export const MUSIC_AHEAD_S = 0.6;

/** An unbroken stretch of music, from a fade in to a fade out. */
interface Stretch {
  readonly fader: GainNode;
  readonly firstFrame: number;
  nextFrame: number;
}

/** Web Audio renders in blocks of this many frames, and copies a buffer exactly if it starts on one. */
const BLOCK_FRAMES = 128;
const MUSIC_LEAD_S = 0.06;
const FADE_IN_FRAMES = 1024;
const FADE_OUT_S = 0.25;
const VOLUME_GLIDE_S = 0.02;
/** One effect again sooner than this would only be louder, or buzz. */
const REPEAT_GAP_S = 0.03;

/** The limiter takes up to this many times full scale, leaves all below the knee alone, and stays under the ceiling. */
const HEADROOM = 4;
const KNEE = 0.7;
const CEILING = 0.97;

function limiterCurve(): Float32Array<ArrayBuffer> {
  const half = 1024;
  return Float32Array.from({ length: 2 * half + 1 }, (_, i) => {
    const input = (i / half - 1) * HEADROOM;
    const over = Math.abs(input) - KNEE;
    return over <= 0 ? input : Math.sign(input) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
  });
}

/** The square is nearer to how loudness is heard. */
function gainFor(volume: number): number {
  return volume * volume / HEADROOM;
}

function fadeIn(samples: Float32Array): void {
  for (let i = 0; i < FADE_IN_FRAMES; i++) samples[i] *= i / FADE_IN_FRAMES;
}

/** Both volumes start at 0. */
export function createMixer(context: BaseAudioContext, band: Band = liveBand()): Mixer {
  const limiter = context.createWaveShaper();
  limiter.curve = limiterCurve();
  limiter.connect(context.destination);
  const musicBus = gainInto(limiter, 0);
  const effectsBus = gainInto(limiter, 0);
  const effects = new Map<string, AudioBuffer>();
  const panners = new Map<number, AudioNode>();
  const lastPlayedS = new Map<string, number>();
  let volumes: Volumes = { music: 0, effects: 0 };
  let music: Music | null = null;
  let playing: Tune | null = null;
  let stretch: Stretch | null = null;
  let soundsUntilS = 0;

  function gainInto(target: AudioNode, gain: number): GainNode {
    const node = context.createGain();
    node.gain.value = gain;
    node.connect(target);
    return node;
  }

  /** In a line, because the library's `setTargetAtTime` runs wild before its start time. */
  function glide({ gain }: GainNode, from: number, to: number, seconds: number): void {
    const nowS = context.currentTime;
    gain.cancelScheduledValues(nowS).setValueAtTime(from, nowS).linearRampToValueAtTime(to, nowS + seconds);
  }

  function bufferOf(channels: readonly Float32Array<ArrayBuffer>[]): AudioBuffer {
    const buffer = context.createBuffer(channels.length, channels[0].length, SAMPLE_RATE);
    channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
    return buffer;
  }

  /** The library frees a source that has ended, unless it has an `onended` listener. */
  function startBuffer(buffer: AudioBuffer, target: AudioNode, atS: number): void {
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(target);
    source.start(atS);
  }

  function pannedBus(pan: number): AudioNode {
    const known = panners.get(pan);
    if (known) return known;
    const panner = context.createStereoPanner();
    panner.pan.value = pan;
    panner.connect(effectsBus);
    panners.set(pan, panner);
    return panner;
  }

  function play(cue: Cue): void {
    const nowS = context.currentTime;
    const effect = `${cue.name} ${stepOf(cue)}`;
    const voice = `${effect} ${Math.sign(cue.pan ?? 0)}`;
    if (volumes.effects === 0 || nowS < (lastPlayedS.get(voice) ?? -Infinity) + REPEAT_GAP_S) return;
    lastPlayedS.set(voice, nowS);
    const buffer = effects.get(effect) ?? bufferOf([renderEffect(cue)]);
    effects.set(effect, buffer);
    startBuffer(buffer, cue.pan ? pannedBus(cue.pan) : effectsBus, nowS);
    soundsUntilS = Math.max(soundsUntilS, nowS + buffer.duration);
  }

  function fadeOut(): void {
    if (!stretch) return;
    glide(stretch.fader, 1, 0, FADE_OUT_S);
    soundsUntilS = Math.max(soundsUntilS, stretch.nextFrame / SAMPLE_RATE);
    stretch = null;
  }

  function newStretch(): Stretch {
    const firstFrame = Math.ceil((context.currentTime + MUSIC_LEAD_S) * SAMPLE_RATE / BLOCK_FRAMES) * BLOCK_FRAMES;
    return { fader: gainInto(musicBus, 1), firstFrame, nextFrame: firstFrame };
  }

  function feedUntil(timeS: number): void {
    if (!music || volumes.music === 0) return fadeOut();
    const tune = TUNES[music.tune];
    const fellBehind = stretch && stretch.nextFrame < context.currentTime * SAMPLE_RATE;
    if (fellBehind || playing !== tune) fadeOut();
    playing = tune;
    for (stretch ??= newStretch(); stretch.nextFrame < timeS * SAMPLE_RATE; stretch.nextFrame += CHUNK_FRAMES) {
      const chunk = band(music);
      if (!chunk) return;
      if (stretch.nextFrame === stretch.firstFrame) chunk.forEach(fadeIn);
      startBuffer(bufferOf(chunk), stretch.fader, stretch.nextFrame / SAMPLE_RATE);
    }
  }

  function setVolumes(wanted: Volumes): void {
    if (wanted.music === volumes.music && wanted.effects === volumes.effects) return;
    glide(musicBus, gainFor(volumes.music), gainFor(wanted.music), VOLUME_GLIDE_S);
    glide(effectsBus, gainFor(volumes.effects), gainFor(wanted.effects), VOLUME_GLIDE_S);
    volumes = wanted;
  }

  return {
    play,
    setMusic: (wanted) => music = wanted,
    setVolumes,
    feedUntil,
    quietFromS: () => stretch ? Infinity : soundsUntilS,
  };
}
