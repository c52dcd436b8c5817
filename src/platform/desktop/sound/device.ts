/** Keeps a real device fed while anything sounds, and suspended while nothing does. */
import { AudioContext } from "node-web-audio-api";
import type { Cue } from "../../../audio/cues.ts";
import type { Music, Volumes } from "../../../audio/sound.ts";
import { SAMPLE_RATE } from "../../../audio/synth.ts";
import { createMixer } from "./mixer.ts";
import { createSweeper } from "./sweeper.ts";

export interface Device {
  play(cue: Cue): void;
  set(music: Music | null, volumes: Volumes): void;
  close(): Promise<void>;
}

/** Asks for 1024 frames at a time. Each halving nearly doubles the processor time. */
const LATENCY_S = 0.02;
const FEED_EVERY_MS = 250;
const MUSIC_AHEAD_S = 0.6;
const SWEEP_EVERY_S = 2;
const SUSPEND_AFTER_S = 1.5;
/** A running device whose clock stands still for this many feeds has gone. */
const STILL_FEEDS_UNTIL_LOST = 20;

/** Throws if there is no device, and calls `onLost` if it goes away. */
export function openDevice(onLost: () => void): Device {
  const context = new AudioContext({ latencyHint: LATENCY_S, sampleRate: SAMPLE_RATE });
  const mixer = createMixer(context);
  const sweep = createSweeper();
  let sweptS = 0;
  let timer: ReturnType<typeof setInterval> | null = setInterval(tend, FEED_EVERY_MS);
  let switching = Promise.resolve();
  let lastTimeS = -1;
  let stillFeeds = 0;

  function stopTending(): void {
    if (timer !== null) clearInterval(timer);
    timer = null;
  }

  function tend(): void {
    const nowS = context.currentTime;
    stillFeeds = nowS === lastTimeS ? stillFeeds + 1 : 0;
    lastTimeS = nowS;
    if (stillFeeds >= STILL_FEEDS_UNTIL_LOST) return onLost();
    mixer.feedUntil(nowS + MUSIC_AHEAD_S);
    if (nowS >= sweptS + SWEEP_EVERY_S) {
      sweptS = nowS;
      sweep();
    }
    if (nowS < mixer.quietFromS() + SUSPEND_AFTER_S) return;
    stopTending();
    switching = switching.then(() => context.suspend());
  }

  function wakeIfSounding(): void {
    if (timer !== null || mixer.quietFromS() <= context.currentTime) return;
    timer = setInterval(tend, FEED_EVERY_MS);
    switching = switching.then(() => context.resume());
  }

  return {
    play(cue) {
      mixer.play(cue);
      wakeIfSounding();
    },
    set(music, volumes) {
      mixer.setVolumes(volumes);
      mixer.setMusic(music);
      mixer.feedUntil(context.currentTime + MUSIC_AHEAD_S);
      wakeIfSounding();
    },
    close() {
      stopTending();
      return context.close();
    },
  };
}
