/** Keeps a real device fed while anything sounds, and suspended while nothing does. */
import { AudioContext } from "node-web-audio-api";
import type { Cue } from "../../../audio/cues.ts";
import type { Music, Volumes } from "../../../audio/sound.ts";
import { SAMPLE_RATE } from "../../../audio/synth.ts";
import { createMixer, FEED_EVERY_MS, MUSIC_AHEAD_S } from "../../shared/mixer.ts";
import { collect } from "../memory.ts";
import { withWakeUps } from "./wake_ups.ts";

export interface Device {
  play(cue: Cue): void;
  set(music: Music | null, volumes: Volumes): void;
  close(): Promise<void>;
}

/** Asks for 1024 frames at a time. Each halving nearly doubles the processor time. */
const LATENCY_S = 0.02;
/** A played buffer's samples are freed only when its small wrapper is collected. */
const SWEEP_EVERY_S = 4;
const SUSPEND_AFTER_S = 1.5;
/** A device has gone if it stands still for this many feeds: its clock, or while it is suspended, its wake-ups. */
const STILL_FEEDS_UNTIL_LOST = 8;

/** Throws if there is no device. If it goes away, it closes itself and calls `onLost`. */
export function openDevice(onLost: () => void): Device {
  const [context, wakeUps] = withWakeUps(() => new AudioContext({ latencyHint: LATENCY_S, sampleRate: SAMPLE_RATE }));
  const mixer = createMixer(context);
  let sweptS = 0;
  const timer = setInterval(tend, FEED_EVERY_MS);
  let suspended = false, lost = false;
  let switching = Promise.resolve();
  let lastTimeS = -1;
  let stillFeeds = 0;

  function close(): Promise<void> {
    clearInterval(timer);
    return context.close();
  }

  function lose(): void {
    if (lost) return;
    lost = true;
    wakeUps.takeAll();
    close().catch(() => {}); // What has gone may refuse even this.
    onLost();
  }

  function tend(): void {
    const nowS = context.currentTime;
    stillFeeds = (suspended ? wakeUps.anyWaiting() : nowS === lastTimeS) ? stillFeeds + 1 : 0;
    lastTimeS = nowS;
    if (stillFeeds >= STILL_FEEDS_UNTIL_LOST) return lose();
    if (suspended) return;
    mixer.feedUntil(nowS + MUSIC_AHEAD_S);
    if (nowS >= sweptS + SWEEP_EVERY_S) {
      sweptS = nowS;
      collect();
    }
    if (nowS < mixer.quietFromS() + SUSPEND_AFTER_S) return;
    suspended = true;
    switching = switching.then(() => context.suspend()).catch(lose);
  }

  function wakeIfSounding(): void {
    if (!suspended || mixer.quietFromS() <= context.currentTime) return;
    suspended = false;
    switching = switching.then(() => context.resume()).catch(lose);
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
    close,
  };
}
