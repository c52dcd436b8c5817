/** What a window needs from the system, begun on other threads while the game's own code loads. */
import { setDriverDefaults, warmUpDrivers } from "./gpu/drivers.ts";
import { chooseAdapter } from "./window/choose.ts";

/** It never fails. A fault is reported when the window is opened, and so after any in the command's own input. */
export async function headStart(): Promise<void> {
  setDriverDefaults();
  await Promise.allSettled([chooseAdapter(), warmUpDrivers()]);
}
