/** The game's side of the sound: it only posts messages to a worker, so it never waits for a device. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Cue } from "../../../audio/cues.ts";
import type { Music, Sound, Volumes } from "../../../audio/sound.ts";
import { keepAlsaLoaded, LOOK_AGAIN_MS, prepareAlsa } from "./alsa.ts";

export interface Speaker extends Sound {
  /** Until this, cues are dropped and the music and volumes are remembered. */
  start(): void;
  close(): void;
}

export type Order =
  | { readonly kind: "play"; readonly cue: Cue; readonly sentMs: number }
  | { readonly kind: "set"; readonly music: Music | null; readonly volumes: Volumes }
  | { readonly kind: "close" };

/** The worker speaks only to ask to be closed. */
export type Farewell = "no device" | "fault";

export function openSpeaker(): Speaker {
  let state: "unstarted" | "started" | "waiting" | "closed" = "unstarted";
  let worker: Worker | null = null;
  let music: Music | null = null;
  let volumes: Volumes = { music: 1, effects: 1 };

  function send(order: Order): void {
    worker?.postMessage(order);
  }

  function sendSettings(): void {
    if (state === "started" && !worker && volumes.music + volumes.effects > 0) {
      keepAlsaLoaded();
      worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }: MessageEvent<Farewell>) => data === "no device" ? waitForAlsa() : close();
      worker.onerror = (event) => {
        event.preventDefault();
        close();
      };
    }
    send({ kind: "set", music, volumes });
  }

  /** With no worker meanwhile, as a machine that never has a device would keep one for nothing. */
  async function waitForAlsa(): Promise<void> {
    if (state !== "started") return;
    close();
    state = "waiting";
    const hasDevice = prepareAlsa();
    do await sleep(LOOK_AGAIN_MS, undefined, { ref: false }); while (state === "waiting" && !await hasDevice());
    if (state !== "waiting") return;
    state = "started";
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
      state = "started";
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
