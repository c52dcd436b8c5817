/** What a window needs from the system, begun on other threads while the game's own code loads. */
import { setDriverDefaults, warmUpDrivers } from "./gpu/drivers.ts";
import { chooseAdapter } from "./window/choose.ts";

/** A display that hangs must not hold up an exit for ever. */
const DISPLAY_PATIENCE_MS = 1000;

/** It never fails, nor waits for the display: a fault in the command's own input comes first. It waits for the drivers. */
export async function headStart(): Promise<void> {
  setDriverDefaults();
  chooseAdapter().catch(() => {});
  await warmUpDrivers().catch(() => {});
}

/** Waits until both threads are done. To exit while either loads a library can crash the process. */
export async function windDown(started?: Promise<void>): Promise<void> {
  const patience = new Promise((spent) => setTimeout(spent, DISPLAY_PATIENCE_MS));
  await Promise.allSettled([started, Promise.race([chooseAdapter(), patience])]);
}
