import { lazy } from "../../../gpu/resources.ts";
import { BadInput, quote } from "../../../record/bad_input.ts";
import type { Adapter } from "./adapter.ts";
import { loadSystemGlfw } from "./system_glfw.ts";

/** GLFW 3.4 goes by XDG_SESSION_TYPE. X11 comes first, as only there does a window know which monitor it is on. */
function chooseDisplay(): void {
  const session = Deno.env.get("DISPLAY") ? "x11" : Deno.env.get("WAYLAND_DISPLAY") && "wayland";
  if (!session) {
    throw new Error("no display (DISPLAY and WAYLAND_DISPLAY are unset); run on a desktop, or under xvfb-run");
  }
  Deno.env.set("XDG_SESSION_TYPE", session);
}

/** dwm if it loads and the system's GLFW if not, unless WINDFALL_WINDOW says which. It is chosen once. */
export const chooseAdapter: () => Promise<Adapter> = lazy(loadAdapter);

async function loadAdapter(): Promise<Adapter> {
  const forced = Deno.env.get("WINDFALL_WINDOW")?.toLowerCase();
  if (forced && forced !== "dwm" && forced !== "glfw") {
    throw new BadInput(`WINDFALL_WINDOW: must be dwm or glfw, not ${quote(forced)}`);
  }
  if (Deno.build.os === "linux") chooseDisplay();
  if (forced === "glfw") return loadSystemGlfw();
  try {
    return await (await import("./dwm.ts")).loadDwm(); // It needs `node:path`, which the drivers must not wait for.
  } catch (error) {
    if (!forced) return loadSystemGlfw();
    const cause = (error as Error).message.split("\n")[0];
    throw new Error(`dwm could not load (${cause}); unset WINDFALL_WINDOW to use the system's GLFW`);
  }
}
