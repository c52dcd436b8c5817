/** The GLFW calls that both adapters need, bound once on whichever library file is in use. */
import type { Box, Viewport } from "../../../scene/scene.ts";

const PAIR = { parameters: ["pointer", "buffer", "buffer"], result: "void" } as const;

const SYMBOLS = {
  glfwPollEvents: { parameters: [], result: "void" },
  glfwWaitEventsTimeout: { parameters: ["f64"], result: "void" },
  glfwGetKeyName: { parameters: ["i32", "i32"], result: "pointer" },
  glfwGetGamepadState: { parameters: ["i32", "buffer"], result: "i32" },
  glfwSetWindowIcon: { parameters: ["pointer", "i32", "buffer"], result: "void" },
  glfwGetFramebufferSize: PAIR,
  glfwGetWindowSize: PAIR,
  glfwGetWindowPos: PAIR,
  glfwGetPrimaryMonitor: { parameters: [], result: "pointer" },
  glfwGetVideoMode: { parameters: ["pointer"], result: "pointer" },
  glfwSetWindowMonitor: { parameters: ["pointer", "pointer", "i32", "i32", "i32", "i32", "i32"], result: "void" },
} as const;

const DONT_CARE = -1;

export interface Monitor extends Viewport {
  readonly hertz: number;
}

export interface GlfwCalls {
  /** Runs the window's listeners, first waiting up to `ms` for something to happen. */
  waitEvents(ms: number): void;
  keyName(key: number): string | undefined;
  gamepadState(socket: number, into: Uint8Array<ArrayBuffer>): number;
  setIcon(window: Deno.PointerValue, icon: Viewport & { readonly data: Uint8Array<ArrayBuffer> }): void;
  pixelSize(window: Deno.PointerValue): Viewport;
  /** In the desktop's units, which on a dense screen are larger than pixels. */
  place(window: Deno.PointerValue): Box;
  monitor(): Monitor;
  enterFullScreen(window: Deno.PointerValue): void;
  leaveFullScreen(window: Deno.PointerValue, place: Box): void;
  close(): void;
}

export function bindGlfw(path: string): GlfwCalls {
  const library = Deno.dlopen(path, SYMBOLS);
  const glfw = library.symbols;

  function pair(read: typeof glfw.glfwGetWindowSize, window: Deno.PointerValue): [number, number] {
    const first = new Int32Array(1), second = new Int32Array(1);
    read(window, first, second);
    return [first[0], second[0]];
  }

  function monitor(): Monitor {
    const primary = glfw.glfwGetPrimaryMonitor();
    const mode = primary && glfw.glfwGetVideoMode(primary);
    const fields = mode ? new Int32Array(Deno.UnsafePointerView.getArrayBuffer(mode, 24)) : [];
    return { width: fields[0] || 1280, height: fields[1] || 800, hertz: fields[5] > 0 ? fields[5] : 60 };
  }

  return {
    waitEvents: (ms) => ms > 0 ? glfw.glfwWaitEventsTimeout(ms / 1000) : glfw.glfwPollEvents(),
    keyName(key): string | undefined {
      const name = glfw.glfwGetKeyName(key, 0);
      return name ? Deno.UnsafePointerView.getCString(name) : undefined;
    },
    gamepadState: glfw.glfwGetGamepadState,
    setIcon(window, { width, height, data }): void {
      const image = new ArrayBuffer(16); // Two ints and a pointer.
      new Int32Array(image).set([width, height]);
      new BigUint64Array(image)[1] = Deno.UnsafePointer.value(Deno.UnsafePointer.of(data));
      glfw.glfwSetWindowIcon(window, 1, image);
    },
    pixelSize(window): Viewport {
      const [width, height] = pair(glfw.glfwGetFramebufferSize, window);
      return { width, height };
    },
    place(window): Box {
      const [x, y] = pair(glfw.glfwGetWindowPos, window), [width, height] = pair(glfw.glfwGetWindowSize, window);
      return { x, y, width, height };
    },
    monitor,
    enterFullScreen(window): void {
      const { width, height } = monitor();
      glfw.glfwSetWindowMonitor(window, glfw.glfwGetPrimaryMonitor(), 0, 0, width, height, DONT_CARE);
    },
    leaveFullScreen(window, { x, y, width, height }): void {
      glfw.glfwSetWindowMonitor(window, null, x, y, width, height, DONT_CARE);
    },
    close: () => library.close(),
  };
}
