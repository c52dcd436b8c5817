/** The little that differs between dwm and the system's GLFW. Neither adapter holds any logic. */
import type { Viewport } from "../../../scene/scene.ts";

/** GLFW's own numbers, which both libraries pass on unchanged. */
export interface Listeners {
  key(key: number, down: boolean): void;
  character(character: string): void;
  pointer(x: number, y: number): void;
  button(button: number, down: boolean): void;
  wheel(steps: number): void;
  focus(focused: boolean): void;
  minimised(minimised: boolean): void;
  resized(): void;
  uncovered(): void;
  close(): void;
}

/** GLFW's action for a key or button that goes up. */
export const RELEASE = 0;

export interface NativeWindow {
  /** GLFW's handle for it. */
  readonly handle: Deno.PointerValue;
  createSurface(): Deno.UnsafeWindowSurface;
}

/** A window library that has loaded and started GLFW. */
export interface Adapter {
  /** The GLFW library file in use. */
  readonly libraryPath: string;
  open(title: string, size: Viewport, listeners: Listeners): NativeWindow;
}

/** Answers whether it could. Under X11, whose input method reads a long table, that is done on another thread. */
export async function startGlfw(libraryPath: string): Promise<boolean> {
  const nonblocking = Deno.build.os === "linux" && Boolean(Deno.env.get("DISPLAY"));
  const glfwInit = { parameters: [], result: "i32", nonblocking } as const;
  return await Deno.dlopen(libraryPath, { glfwInit }).symbols.glfwInit() !== 0;
}

export function cString(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`${text}\0`);
}
