/** The window through dwm, which brings its own GLFW. */
import { exists } from "../store/files.ts";
import { type Adapter, type Listeners, type NativeWindow, startGlfw } from "./adapter.ts";
import { unpackedPath, withWholeFile } from "./dwm_file.ts";

// dwm's own types are out of reach wherever JSR is, so the few parts in use are described here.
interface Dwm {
  createWindow(options: Record<string, unknown>): {
    readonly nativeHandle: Deno.PointerValue;
    windowSurface(): Deno.UnsafeWindowSurface;
  };
}

interface DwmEvent extends Event {
  /** GLFW's key number. `code` and `key` are wrong outside Windows. */
  readonly keyCode: number;
  readonly data: string;
  readonly clientX: number;
  readonly clientY: number;
  readonly button: number;
  readonly scrollY: number;
  readonly focused: boolean;
  readonly minimized: boolean;
}

function listen(to: Listeners): void {
  const on = (name: string, listener: (event: DwmEvent) => void): void => {
    addEventListener(name, (event: Event) => listener(event as DwmEvent));
  };
  on("keydown", (event) => to.key(event.keyCode, true));
  on("keyup", (event) => to.key(event.keyCode, false));
  on("input", (event) => to.character(event.data));
  on("mousemove", (event) => to.pointer(event.clientX, event.clientY));
  on("mousedown", (event) => to.button(event.button, true));
  on("mouseup", (event) => to.button(event.button, false));
  on("scroll", (event) => to.wheel(event.scrollY));
  on("focus", (event) => to.focus(event.focused));
  on("minimize", (event) => to.minimised(event.minimized));
  on("framebuffersize", to.resized);
  on("refresh", to.uncovered);
  on("close", (event) => {
    event.preventDefault(); // Or dwm destroys the window under the surface.
    to.close();
  });
}

export async function loadDwm(): Promise<Adapter> {
  const chosen = Deno.env.get("DENO_GLFW_PATH"), path = chosen || unpackedPath();
  // On exit dwm deletes its GLFW file, which all copies of the game share, and throws if another already has.
  addEventListener("unload", (event) => event.stopImmediatePropagation());
  async function load(): Promise<Dwm> {
    if (exists(path)) await startGlfw(path); // Or dwm does, and holds up this thread.
    return import("dwm");
  }
  const dwm = await (chosen ? load() : withWholeFile(path, load));
  return {
    libraryPath: path,
    open(title, size, listeners): NativeWindow {
      listen(listeners);
      const window = dwm.createWindow({ title, ...size, resizable: true, autoExitEventLoop: false });
      return { handle: window.nativeHandle, createSurface: () => window.windowSurface() };
    },
  };
}
