/** The sound's own thread. If the device goes it looks for another, and the game plays on in silence. */
import { setTimeout as sleep } from "node:timers/promises";
import { isMuted } from "../../../audio/sound.ts";
import { deviceProbe, LOOK_AGAIN_MS } from "./alsa.ts";
import type { Device } from "./device.ts";
import type { Order } from "./speaker.ts";

/** A cue that waited for the device to open is no longer about anything on the screen. */
const STALE_MS = 150;
/** A device that has gone never answers. */
const CLOSE_WAIT_MS = 200;

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

// A fault here ends the sound without a word, and not the game.
for (const failure of ["error", "unhandledrejection"]) {
  addEventListener(failure, (event) => {
    event.preventDefault();
    scope.postMessage("fault");
  });
}

let device: Device | undefined, wanted: Extract<Order, { kind: "set" }> | undefined;

async function keepDeviceOpen(): Promise<void> {
  const hasDevice = deviceProbe();
  const { openDevice } = await import("./device.ts");
  for (;; await sleep(LOOK_AGAIN_MS)) {
    if (device || (wanted && isMuted(wanted.volumes)) || !await hasDevice()) continue;
    try {
      device = openDevice(() => device = undefined);
    } catch {
      continue; // A device that will not open is the same as none.
    }
    if (wanted) device.set(wanted.music, wanted.volumes);
  }
}

async function obey(order: Order): Promise<void> {
  if (order.kind === "set") {
    wanted = order;
    device?.set(order.music, order.volumes);
  } else if (order.kind === "close") await Promise.race([device?.close(), sleep(CLOSE_WAIT_MS)]).finally(self.close);
  else if (Date.now() - order.sentMs < STALE_MS) device?.play(order.cue);
}

scope.onmessage = ({ data }) => obey(data);
keepDeviceOpen();
