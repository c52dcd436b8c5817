/** The game's sound in a page. A browser allows none before the first key or touch. */
import type { Stereo } from "../../audio/room.ts";
import type { Music, Sound, Volumes } from "../../audio/sound.ts";
import { SAMPLE_RATE } from "../../audio/synth.ts";
import type { Band } from "../shared/band.ts";
import { createMixer, FEED_EVERY_MS, type Mixer, MUSIC_AHEAD_S } from "../shared/mixer.ts";

/** Keeps one chunk in hand, and calls `onReady` when it has one. */
function workerBand(onReady: () => void): Band {
  const worker = new Worker(new URL("./band_worker.ts", import.meta.url), { type: "module" });
  let inHand: { readonly tune: string; readonly chunk: Stereo } | undefined, isAsked = false;
  worker.onmessage = ({ data }) => {
    [inHand, isAsked] = [data, false];
    onReady();
  };
  return (music) => {
    const chunk = inHand?.tune === music.tune ? inHand.chunk : undefined;
    if (!isAsked) worker.postMessage(music);
    [inHand, isAsked] = [undefined, true];
    return chunk;
  };
}

export function openSpeaker(): Sound {
  let context: AudioContext | undefined, mixer: Mixer | undefined;
  let music: Music | null = null, volumes: Volumes = { music: 0, effects: 0 };

  function feed(): void {
    if (context?.state !== "running") return;
    mixer!.setVolumes(volumes);
    mixer!.setMusic(document.hidden ? null : music);
    mixer!.feedUntil(context.currentTime + MUSIC_AHEAD_S);
  }

  function unlock(): void {
    if (!context) {
      context = new AudioContext({ sampleRate: SAMPLE_RATE });
      context.onstatechange = feed;
      mixer = createMixer(context, workerBand(feed));
      setInterval(feed, FEED_EVERY_MS);
    }
    // With no device to resume on, the game plays on in silence.
    if (context.state !== "running") context.resume().catch(() => {});
  }

  for (const name of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(name, unlock, { capture: true });
  return {
    play: (cue) => context?.state === "running" ? mixer!.play(cue) : undefined,
    setMusic: (wanted) => void (music = wanted),
    setVolumes(wanted): void {
      volumes = wanted;
      feed();
    },
  };
}
