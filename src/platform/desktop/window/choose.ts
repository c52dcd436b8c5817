import { BadInput, quote } from "../../../record/bad_input.ts";
import type { Adapter } from "./adapter.ts";
import { loadSystemGlfw } from "./system_glfw.ts";

function requireDisplay(): void {
  if (Deno.build.os !== "linux") return;
  if (!Deno.env.get("DISPLAY")) {
    throw new Error("no display (DISPLAY is unset); run on a desktop with X11 or XWayland, or under xvfb-run");
  }
  // The surface needs an X11 window, and GLFW 3.4 would otherwise choose Wayland.
  Deno.env.set("XDG_SESSION_TYPE", "x11");
}

/** dwm if it loads and the system's GLFW if not, unless WINDFALL_WINDOW says which. */
export async function chooseAdapter(): Promise<Adapter> {
  const forced = Deno.env.get("WINDFALL_WINDOW")?.toLowerCase();
  if (forced && forced !== "dwm" && forced !== "glfw") {
    throw new BadInput(`WINDFALL_WINDOW: must be dwm or glfw, not ${quote(forced)}`);
  }
  requireDisplay();
  if (forced === "glfw") return loadSystemGlfw();
  try {
    return await (await import("./dwm.ts")).loadDwm();
  } catch (error) {
    if (!forced) return loadSystemGlfw();
    const cause = (error as Error).message.split("\n")[0];
    throw new Error(`dwm could not load (${cause}); unset WINDFALL_WINDOW to use the system's GLFW`);
  }
}
