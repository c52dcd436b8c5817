/** The GLFW calls that both adapters need, bound once on whichever library file is in use. */
import type { Box, Viewport } from "../../../scene/scene.ts";
import { cString, RELEASE } from "./adapter.ts";
import { type Monitor, NO_MONITOR } from "./monitors.ts";

const PAIR = { parameters: ["pointer", "buffer", "buffer"], result: "void" } as const;
const DISPLAY = { parameters: [], result: "pointer", optional: true } as const;
const KEY_CALLBACK = { parameters: ["pointer", "i32", "i32", "i32", "i32"], result: "void" } as const;
const DROP_CALLBACK = { parameters: ["pointer", "i32", "pointer"], result: "void" } as const;

const SYMBOLS = {
  glfwSetErrorCallback: { parameters: ["pointer"], result: "pointer" },
  glfwPollEvents: { parameters: [], result: "void" },
  glfwWaitEventsTimeout: { parameters: ["f64"], result: "void" },
  glfwSetKeyCallback: { parameters: ["pointer", "function"], result: "function" },
  glfwSetDropCallback: { parameters: ["pointer", "function"], result: "pointer" },
  glfwGetKeyName: { parameters: ["i32", "i32"], result: "pointer" },
  glfwGetClipboardString: { parameters: ["pointer"], result: "pointer" },
  glfwSetClipboardString: { parameters: ["pointer", "buffer"], result: "void" },
  glfwSetWindowIcon: { parameters: ["pointer", "i32", "buffer"], result: "void" },
  glfwSetWindowSizeLimits: { parameters: ["pointer", "i32", "i32", "i32", "i32"], result: "void" },
  glfwGetFramebufferSize: PAIR,
  glfwGetWindowSize: PAIR,
  glfwGetWindowPos: PAIR,
  glfwGetMonitors: { parameters: ["buffer"], result: "pointer" },
  glfwGetMonitorPos: PAIR,
  glfwGetVideoMode: { parameters: ["pointer"], result: "pointer" },
  glfwSetWindowMonitor: { parameters: ["pointer", "pointer", "i32", "i32", "i32", "i32", "i32"], result: "void" },
  glfwGetX11Display: DISPLAY,
  glfwGetWaylandDisplay: DISPLAY,
  glfwGetWaylandWindow: { parameters: ["pointer"], result: "pointer", optional: true },
} as const;

const DONT_CARE = -1;

export interface GlfwCalls {
  /** Null unless GLFW is running on X11. */
  readonly x11Display: Deno.PointerValue;
  /** Nothing unless GLFW is running on Wayland, for which dwm makes no surface. */
  waylandSurface(window: Deno.PointerValue, size: Viewport): Deno.UnsafeWindowSurface | undefined;
  /** Runs the window's listeners, first waiting up to `ms` for something to happen. */
  waitEvents(ms: number): void;
  /** Hears each key beside the adapter, and with its scancode, which dwm does not pass on. */
  overhearKeys(window: Deno.PointerValue, hear: (key: number, scancode: number, down: boolean) => void): void;
  /** Hears the path of the first file of each drop. */
  onDrop(window: Deno.PointerValue, hear: (path: string) => void): void;
  keyName(key: number): string | undefined;
  clipboard(): string;
  setClipboard(text: string): void;
  setIcon(window: Deno.PointerValue, icon: Viewport & { readonly data: Uint8Array<ArrayBuffer> }): void;
  setSmallestSize(window: Deno.PointerValue, size: Viewport): void;
  pixelSize(window: Deno.PointerValue): Viewport;
  /** In the desktop's units, which on a dense screen are larger than pixels. Wayland puts every window at 0, 0. */
  place(window: Deno.PointerValue): Box;
  /** The primary comes first. */
  monitors(): Monitor[];
  enterFullScreen(window: Deno.PointerValue, monitor: Monitor): void;
  leaveFullScreen(window: Deno.PointerValue, place: Box): void;
  close(): void;
}

function textAt(pointer: Deno.PointerValue): string | undefined {
  return pointer ? Deno.UnsafePointerView.getCString(pointer) : undefined;
}

export function bindGlfw(path: string): GlfwCalls {
  const library = Deno.dlopen(path, SYMBOLS);
  const glfw = library.symbols;
  // dwm prints every complaint, and GLFW complains of an empty clipboard and of all that a desktop lacks.
  glfw.glfwSetErrorCallback(null);

  function pair(read: typeof glfw.glfwGetWindowSize, owner: Deno.PointerValue): [number, number] {
    const first = new Int32Array(1), second = new Int32Array(1);
    read(owner, first, second);
    return [first[0], second[0]];
  }

  function describeMonitor(handle: Deno.PointerValue): Monitor {
    const mode = glfw.glfwGetVideoMode(handle), [x, y] = pair(glfw.glfwGetMonitorPos, handle);
    if (!mode) return NO_MONITOR;
    const [width, height, , , , hertz] = new Int32Array(Deno.UnsafePointerView.getArrayBuffer(mode, 24));
    return { handle, x, y, width, height, hertz: hertz > 0 ? hertz : NO_MONITOR.hertz };
  }

  return {
    x11Display: glfw.glfwGetX11Display?.() ?? null,
    waylandSurface(window, size): Deno.UnsafeWindowSurface | undefined {
      const displayHandle = glfw.glfwGetWaylandDisplay?.();
      if (!displayHandle) return undefined;
      const windowHandle = glfw.glfwGetWaylandWindow!(window);
      return new Deno.UnsafeWindowSurface({ system: "wayland", windowHandle, displayHandle, ...size });
    },
    waitEvents: (ms) => ms > 0 ? glfw.glfwWaitEventsTimeout(ms / 1000) : glfw.glfwPollEvents(),
    overhearKeys(window, hear): void {
      const both = new Deno.UnsafeCallback(KEY_CALLBACK, (from, key, scancode, action, modifiers) => {
        hear(key, scancode, action !== RELEASE);
        adapters.call(from, key, scancode, action, modifiers);
      });
      const previous = glfw.glfwSetKeyCallback(window, both.pointer) as Deno.PointerObject<typeof KEY_CALLBACK>;
      const adapters = new Deno.UnsafeFnPointer(previous, KEY_CALLBACK);
    },
    onDrop(window, hear): void {
      const callback = new Deno.UnsafeCallback(DROP_CALLBACK, (_window, count, paths) => {
        if (count > 0) hear(textAt(new Deno.UnsafePointerView(paths!).getPointer()) ?? "");
      });
      glfw.glfwSetDropCallback(window, callback.pointer);
    },
    keyName: (key) => textAt(glfw.glfwGetKeyName(key, 0)),
    clipboard: () => textAt(glfw.glfwGetClipboardString(null)) ?? "",
    setClipboard: (text) => glfw.glfwSetClipboardString(null, cString(text)),
    setIcon(window, { width, height, data }): void {
      const image = new ArrayBuffer(16); // Two ints and a pointer.
      new Int32Array(image).set([width, height]);
      new BigUint64Array(image)[1] = Deno.UnsafePointer.value(Deno.UnsafePointer.of(data));
      glfw.glfwSetWindowIcon(window, 1, image);
    },
    setSmallestSize(window, { width, height }): void {
      glfw.glfwSetWindowSizeLimits(window, width, height, DONT_CARE, DONT_CARE);
    },
    pixelSize(window): Viewport {
      const [width, height] = pair(glfw.glfwGetFramebufferSize, window);
      return { width, height };
    },
    place(window): Box {
      const [x, y] = pair(glfw.glfwGetWindowPos, window), [width, height] = pair(glfw.glfwGetWindowSize, window);
      return { x, y, width, height };
    },
    monitors(): Monitor[] {
      const count = new Int32Array(1), list = glfw.glfwGetMonitors(count);
      const handleAt = (i: number): Deno.PointerValue => new Deno.UnsafePointerView(list!).getPointer(8 * i);
      return Array.from({ length: count[0] }, (_, i) => describeMonitor(handleAt(i)));
    },
    enterFullScreen(window, { handle, width, height, hertz }): void {
      glfw.glfwSetWindowMonitor(window, handle, 0, 0, width, height, hertz);
    },
    leaveFullScreen(window, { x, y, width, height }): void {
      glfw.glfwSetWindowMonitor(window, null, x, y, width, height, DONT_CARE);
    },
    close: () => library.close(),
  };
}
