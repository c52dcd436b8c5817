/** GLFW's gamepad calls, bound on whichever library file is in use. */
import { cString } from "./adapter.ts";
import type { PadCalls } from "./gamepads.ts";

const LIST = { parameters: ["i32", "buffer"], result: "pointer" } as const;

const SYMBOLS = {
  glfwUpdateGamepadMappings: { parameters: ["buffer"], result: "i32" },
  glfwGetGamepadState: { parameters: ["i32", "buffer"], result: "i32" },
  glfwJoystickPresent: { parameters: ["i32"], result: "i32" },
  glfwGetJoystickButtons: LIST,
  glfwGetJoystickAxes: LIST,
} as const;

export function bindPads(path: string): PadCalls {
  const glfw = Deno.dlopen(path, SYMBOLS).symbols;
  // Steam and the tools that map a gamepad all leave their mappings here, in the format that GLFW shares with SDL.
  const mappings = Deno.env.get("SDL_GAMECONTROLLERCONFIG");
  if (mappings) glfw.glfwUpdateGamepadMappings(cString(mappings));

  function list(read: typeof glfw.glfwGetJoystickAxes, socket: number, bytesEach: number): ArrayBuffer {
    const count = new Int32Array(1), first = read(socket, count);
    return first && count[0] ? Deno.UnsafePointerView.getArrayBuffer(first, count[0] * bytesEach) : new ArrayBuffer(0);
  }

  return {
    mappedState: glfw.glfwGetGamepadState,
    rawState: (socket) =>
      glfw.glfwJoystickPresent(socket)
        ? {
          buttons: Array.from(new Uint8Array(list(glfw.glfwGetJoystickButtons, socket, 1)), Boolean),
          axes: [...new Float32Array(list(glfw.glfwGetJoystickAxes, socket, 4))],
        }
        : undefined,
  };
}
