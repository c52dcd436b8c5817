/** What a window needs from the system, begun on other threads while the game's own code loads. */
import { setDriverDefaults, warmUpDrivers } from "./gpu/drivers.ts";
import { chooseAdapter } from "./window/choose.ts";

/**
 * It never fails, nor waits for the display: a fault in the command's own input comes first. It does wait for the
 * drivers, as the process must not exit while they load.
 */
export async function headStart(): Promise<void> {
  setDriverDefaults();
  chooseAdapter().catch(() => {});
  await warmUpDrivers().catch(() => {});
}
