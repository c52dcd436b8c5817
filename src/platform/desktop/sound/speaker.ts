/** The game's side of the sound: it only posts messages to a worker, so it never waits for a device. */
import type { Cue } from "../../../audio/cues.ts";
import type { Music, Sound, Volumes } from "../../../audio/sound.ts";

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
  let state: "unstarted" | "started" | "closed" = "unstarted";
  let worker: Worker | null = null;
  let music: Music | null = null;
  let volumes: Volumes = { music: 1, effects: 1 };

  function send(order: Order): void {
    worker?.postMessage(order);
  }

  function sendSettings(): void {
    if (state === "started" && !worker && volumes.music + volumes.effects > 0) {
      worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      // The worker speaks only to say that it has given up.
      worker.onmessage = close;
      worker.onerror = (event) => {
        event.preventDefault();
        close();
      };
    }
    send({ kind: "set", music, volumes });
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
