/** The game's side of the sound: it only posts messages to a worker, so it never waits for a device. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Cue } from "../../../audio/cues.ts";
import { isMuted, type Music, type Sound, type Volumes } from "../../../audio/sound.ts";
import { deviceProbe, LOOK_AGAIN_MS } from "./alsa.ts";

export interface Speaker extends Sound {
  /** Until this, cues are dropped and the music and volumes are remembered. */
  start(): void;
  close(): void;
}

export type Order =
  | { readonly kind: "play"; readonly cue: Cue; readonly sentMs: number }
  | { readonly kind: "set"; readonly music: Music | null; readonly volumes: Volumes }
  | { readonly kind: "close" };

export function openSpeaker(): Speaker {
  /** It is "idle" from its start until either volume is above 0. */
  let state: "unstarted" | "idle" | "wanted" | "closed" = "unstarted";
  let worker: Worker | null = null;
  let music: Music | null = null;
  let volumes: Volumes = { music: 1, effects: 1 };

  function send(order: Order): void {
    worker?.postMessage(order);
  }

  function sendSettings(): void {
    if (state === "idle" && !isMuted(volumes)) {
      state = "wanted";
      startWithDevice().catch(close);
    }
    send({ kind: "set", music, volumes });
  }

  /** A worker costs megabytes even after it has ended, so a machine with no device never starts one. */
  async function startWithDevice(): Promise<void> {
    const hasDevice = deviceProbe();
    while (state === "wanted" && (isMuted(volumes) || !await hasDevice())) {
      await sleep(LOOK_AGAIN_MS, undefined, { ref: false });
    }
    if (state !== "wanted") return;
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = close; // It speaks only of a fault.
    worker.onerror = (event) => {
      event.preventDefault();
      close();
    };
    sendSettings();
  }

  function close(): void {
    send({ kind: "close" });
    state = "closed";
    worker = null;
  }

  return {
    start() {
      if (state !== "unstarted") return;
      state = "idle";
      sendSettings();
    },
    close,
    play(cue) {
      if (volumes.effects > 0) send({ kind: "play", cue, sentMs: Date.now() });
    },
    setMusic(wanted) {
      if (wanted?.tune === music?.tune && wanted?.danger === music?.danger) return;
      music = wanted && { ...wanted };
      sendSettings();
    },
    setVolumes(wanted) {
      if (wanted.music === volumes.music && wanted.effects === volumes.effects) return;
      volumes = { ...wanted };
      sendSettings();
    },
  };
}
