/** The window through the system's own GLFW, for where dwm cannot load. */
import { type Adapter, cString, type Listeners, type NativeWindow, RELEASE, startGlfw } from "./adapter.ts";

const SETTER = { parameters: ["pointer", "function"], result: "pointer" } as const;
const NATIVE_HANDLE = { parameters: ["pointer"], result: "pointer", optional: true } as const;

const SYMBOLS = {
  glfwWindowHint: { parameters: ["i32", "i32"], result: "void" },
  glfwCreateWindow: { parameters: ["i32", "i32", "buffer", "pointer", "pointer"], result: "pointer" },
  glfwSetKeyCallback: SETTER,
  glfwSetCharCallback: SETTER,
  glfwSetCursorPosCallback: SETTER,
  glfwSetMouseButtonCallback: SETTER,
  glfwSetScrollCallback: SETTER,
  glfwSetWindowFocusCallback: SETTER,
  glfwSetWindowIconifyCallback: SETTER,
  glfwSetFramebufferSizeCallback: SETTER,
  glfwSetWindowRefreshCallback: SETTER,
  glfwSetWindowCloseCallback: SETTER,
  glfwGetX11Display: { parameters: [], result: "pointer", optional: true },
  glfwGetX11Window: NATIVE_HANDLE,
  glfwGetWin32Window: NATIVE_HANDLE,
  glfwGetCocoaWindow: NATIVE_HANDLE,
} as const;

type Glfw = Deno.DynamicLibrary<typeof SYMBOLS>["symbols"];

const CLIENT_API = 0x22001;
const NO_API = 0;

const SYSTEMS = {
  linux: { files: ["libglfw.so.3"], install: "Debian: apt install libglfw3" },
  darwin: {
    files: ["libglfw.3.dylib", "/opt/homebrew/lib/libglfw.3.dylib", "/usr/local/lib/libglfw.3.dylib"],
    install: "brew install glfw",
  },
  windows: { files: ["glfw3.dll"], install: "put glfw3.dll on the PATH" },
};

function openLibrary(): { path: string; glfw: Glfw } {
  const { files, install } = SYSTEMS[Deno.build.os as keyof typeof SYSTEMS] ?? SYSTEMS.linux;
  const chosen = Deno.env.get("DENO_GLFW_PATH");
  for (const path of chosen ? [chosen] : files) {
    try {
      return { path, glfw: Deno.dlopen(path, SYMBOLS).symbols };
    } catch {
      continue;
    }
  }
  throw new Error(`GLFW was not found as ${chosen ?? files[0]}; install it (${install}) or set DENO_GLFW_PATH to it`);
}

function listen(glfw: Glfw, window: Deno.PointerValue, to: Listeners): void {
  const on = (
    set: Glfw["glfwSetKeyCallback"],
    types: ("i32" | "f64")[],
    listener: (...values: number[]) => void,
  ): void => {
    const definition = { parameters: ["pointer", ...types], result: "void" } as const;
    set(window, new Deno.UnsafeCallback(definition, (_window, ...values) => listener(...values)).pointer);
  };
  on(
    glfw.glfwSetKeyCallback,
    ["i32", "i32", "i32", "i32"],
    (key, _scancode, action) => to.key(key, action !== RELEASE),
  );
  on(glfw.glfwSetCharCallback, ["i32"], (point) => to.character(String.fromCodePoint(point)));
  on(glfw.glfwSetCursorPosCallback, ["f64", "f64"], to.pointer);
  on(glfw.glfwSetMouseButtonCallback, ["i32", "i32", "i32"], (button, action) => to.button(button, action !== RELEASE));
  on(glfw.glfwSetScrollCallback, ["f64", "f64"], (_across, steps) => to.wheel(steps));
  on(glfw.glfwSetWindowFocusCallback, ["i32"], (focused) => to.focus(focused !== 0));
  on(glfw.glfwSetWindowIconifyCallback, ["i32"], (minimised) => to.minimised(minimised !== 0));
  on(glfw.glfwSetFramebufferSizeCallback, ["i32", "i32"], to.resized);
  on(glfw.glfwSetWindowRefreshCallback, [], to.uncovered);
  on(glfw.glfwSetWindowCloseCallback, [], to.close);
}

type Handles = Omit<ConstructorParameters<typeof Deno.UnsafeWindowSurface>[0], "width" | "height">;

function surfaceHandles(glfw: Glfw, window: Deno.PointerValue): Handles {
  if (Deno.build.os === "windows") {
    const kernel = Deno.dlopen("kernel32.dll", { GetModuleHandleW: { parameters: ["pointer"], result: "pointer" } });
    const instance = kernel.symbols.GetModuleHandleW(null);
    return { system: "win32", windowHandle: glfw.glfwGetWin32Window!(window), displayHandle: instance };
  }
  if (Deno.build.os === "darwin") {
    const { objc_msgSend: send, sel_registerName: selector } = Deno.dlopen("libobjc.dylib", {
      objc_msgSend: { parameters: ["pointer", "pointer"], result: "pointer" },
      sel_registerName: { parameters: ["buffer"], result: "pointer" },
    }).symbols;
    const cocoa = glfw.glfwGetCocoaWindow!(window);
    return { system: "cocoa", windowHandle: cocoa, displayHandle: send(cocoa, selector(cString("contentView"))) };
  }
  return { system: "x11", windowHandle: glfw.glfwGetX11Window!(window), displayHandle: glfw.glfwGetX11Display!() };
}

function cannotStart(): string {
  const x11 = Deno.env.get("DISPLAY"), wayland = Deno.env.get("WAYLAND_DISPLAY");
  return wayland && !x11
    ? `cannot open the Wayland display ${wayland}; that needs XWayland, or GLFW 3.4 (Debian 12: libglfw3-wayland)`
    : `cannot open the display ${x11 ?? ""}; start a desktop, or run under xvfb-run`;
}

export async function loadSystemGlfw(): Promise<Adapter> {
  const { path, glfw } = openLibrary();
  if (!await startGlfw(path)) throw new Error(cannotStart());
  return {
    libraryPath: path,
    open(title, size, listeners): NativeWindow {
      glfw.glfwWindowHint(CLIENT_API, NO_API);
      const handle = glfw.glfwCreateWindow(size.width, size.height, cString(title), null, null);
      if (!handle) throw new Error(`GLFW could not open a window of ${size.width}x${size.height}`);
      listen(glfw, handle, listeners);
      return {
        handle,
        createSurface: () => new Deno.UnsafeWindowSurface({ ...surfaceHandles(glfw, handle), ...size }),
      };
    },
  };
}
