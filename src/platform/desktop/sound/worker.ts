/** The sound's own thread. Whatever goes wrong here, it ends without a word and the game plays on in silence. */
import { setTimeout as sleep } from "node:timers/promises";
import { prepareAlsa } from "./alsa.ts";
import type { Device } from "./device.ts";
import type { Order } from "./speaker.ts";

/** A cue that waited for the device to open is no longer about anything on the screen. */
const STALE_MS = 150;
/** A device that has gone never answers. */
const CLOSE_WAIT_MS = 200;

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

function giveUp(): void {
  scope.postMessage("gave up");
}

async function open(): Promise<Device | null> {
  try {
    if (Deno.build.os !== "linux" || prepareAlsa()) return (await import("./device.ts")).openDevice(giveUp);
  } catch {
    // A device that will not open is the same as none.
  }
  giveUp();
  return null;
}

const opening = open();

async function obey(order: Order): Promise<void> {
  const device = await opening;
  if (order.kind === "set") device?.set(order.music, order.volumes);
  else if (order.kind === "close") await Promise.race([device?.close(), sleep(CLOSE_WAIT_MS)]).finally(self.close);
  else if (Date.now() - order.sentMs < STALE_MS) device?.play(order.cue);
}

for (const failure of ["error", "unhandledrejection"]) {
  addEventListener(failure, (event) => {
    event.preventDefault();
    giveUp();
  });
}
scope.onmessage = ({ data }) => obey(data);
